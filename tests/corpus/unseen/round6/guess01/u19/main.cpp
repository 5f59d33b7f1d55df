/* ------------------------------
   Zero-One   Program #3
   Jasmine Ortiz, Thurs 2pm
   ------------------------------ */
#include <iostream>
using namespace std;

void displayInfo() {
    cout << "Jasmine Ortiz\nProgram #3: Zero-One\nThurs 2pm lab\n\n"
         << "The computer forecasts whether you’ll enter 0 or 1. A correct forecast\n"
         << "subtracts one from your score and a wrong one adds one. Get to +10 to win;\n"
         << "at -10 the computer wins. Enter x to exit.\n\n";
}

int main() {
    int table[8][2] = {{0}};
    int moves[1000];
    int n = 0, score = 0;
    char userInput = ' ';
    displayInfo();

    while (userInput != 'x') {
        int row = 0, forecast = 1;
        if (n >= 3) {
            row = moves[n-3]*4 + moves[n-2]*2 + moves[n-1];
            if (table[row][0] > table[row][1]) { forecast = 0; }
            else if (table[row][0] < table[row][1]) { forecast = 1; }
            else { forecast = 1 - moves[n-1]; }
        }
        cout << n + 1 << ". Enter 0 or 1: ";
        cin >> userInput;
        if (userInput == '0' || userInput == '1') {
            moves[n] = userInput - '0';
            if (n >= 3) { table[row][moves[n]]++; }
            if (moves[n] == forecast) { score--; } else { score++; }
            n++;
            cout << "        Score: " << score << "\n";
        }
        if (score >= 10) { cout << "*** The computer wins! ***\n"; break; }
        if (score <= -10) { cout << "*** You win! ***\n"; break; }
    }
    cout << "Exiting program...\n";
    return 0;
}
