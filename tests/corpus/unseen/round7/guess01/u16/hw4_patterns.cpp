// Homework 4 - pattern guesser - gmarsh_dev
#include <iostream>
#include <map>
#include <string>
using namespace std;

map<string, int> timesSeen;

char guessNext(string pattern)
{
    int with0 = timesSeen[pattern + "0"];
    int with1 = timesSeen[pattern + "1"];
    if (with0 < with1) return '0';
    if (with1 < with0) return '1';
    return pattern[2] == '1' ? '0' : '1';
}

int main()
{
    string pattern = "000";
    int lead = 0;
    cout << "Homework 4\nProgrammer: gmarsh_dev\n\n";
    cout << "Each round type 0 or 1. You gain a step if I guess wrong and lose one if I\nguess right. Ten steps either way ends it. R restarts, Q quits.\n\n";
    while (true)
    {
        cout << "  -10   -5    0    5    10\n";
        cout << "    |....|....|....|....|\n";
        cout << string(14 + lead, ' ') << "^\n";
        if (lead == 10) { cout << "Victory is yours.\n"; break; }
        if (lead == -10) { cout << "Better luck next time, I won.\n"; break; }

        char g = guessNext(pattern);
        char typed;
        cout << "Enter 0, 1, R or Q: ";
        cin >> typed;
        if (typed == 'Q' || typed == 'q') break;
        if (typed == 'R' || typed == 'r') { timesSeen.clear(); pattern = "000"; lead = 0; }
        else if (typed == '0' || typed == '1')
        {
            lead += (typed == g) ? -1 : +1;
            timesSeen[pattern + typed]++;
            pattern = pattern.substr(1) + typed;
        }
    }
    return 0;
}
