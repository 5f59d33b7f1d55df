#include <iostream>
#include <iomanip>
#include <map>
#include <string>
using namespace std;

map<string, int> freq;
string lastThree = "000";
int score = 0;

int main()
{
    cout << "V. Student, CS 141 homework 1 (lab: Fri 2pm)" << endl;
    cout << "Play by entering 0 or 1. My correct predictions lower the score by one," << endl;
    cout << "my mistakes raise it by one. 10 = you win, -10 = I win, -1 = exit." << endl;
    string line;
    int played[25]; // unused, was for debugging
    while (score > -10 && score < 10)
    {
        cout << "Go ahead: ";
        if (!getline(cin, line) || line == "-1") {
            cout << "Exiting, come back soon." << endl;
            return 0;
        }
        if (line != "0" && line != "1") {
            cout << "Invalid" << endl;
            continue;
        }
        freq[lastThree + line]++;

        string mine;
        if (freq[lastThree + "0"] > freq[lastThree + "1"]) mine = "0";
        else if (freq[lastThree + "0"] < freq[lastThree + "1"]) mine = "1";
        else mine = lastThree[2] == '1' ? "0" : "1";

        if (mine == line) score--;
        else score++;
        cout << "Prediction" << setw(3) << mine << " | Score" << setw(4) << score << endl;
        lastThree = lastThree.substr(1) + line;
    }
    cout << (score < 0 ? "I win." : "You win.") << endl;
    return 0;
}
