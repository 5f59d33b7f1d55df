#include <iostream>
#include <string>
#include "Brain.h"
using namespace std;

int main()
{
    Brain brain;
    int lead = 0, rounds = 0;
    string word;

    cout << "== Robo-Guesser ==  by Wes Tanaka, CIS 22A" << endl;
    cout << "Choose 0 or 1 every round. Your lead grows when Robo guesses wrong and" << endl;
    cout << "shrinks when he guesses right. We play until it is 10 either way." << endl;

    while (lead * lead < 100) {
        int g = brain.think();
        cout << "Choice (0, 1, or -1 to stop): ";
        cin >> word;
        if (word == "-1") {
            cout << "Stopped early. See you next time." << endl;
            return 0;
        } else if (word == "0" || word == "1") {
            int m = stoi(word);
            brain.learn(m);
            if (g == m) lead--; else lead++;
            rounds++;
            cout << "Round " << rounds << " | lead " << showpos << lead << noshowpos << endl;
        } else {
            cout << "I don't understand " << word << endl;
        }
    }
    cout << "That's the end, it took " << rounds << " rounds." << endl;
    return 0;
}
