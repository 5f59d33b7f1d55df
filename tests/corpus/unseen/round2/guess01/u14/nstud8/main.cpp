#include <iostream>
using namespace std;

int tally[2][2][2];
int moveTwo = 0, moveOne = 0;
int score = 0;

int makeForecast() {
    int z = tally[moveTwo][moveOne][0];
    int o = tally[moveTwo][moveOne][1];
    if (z == o) return moveOne == 1 ? 0 : 1;
    return z > o ? 0 : 1;
}

int main() {
    cout << "N. Student\nCS 141 Lab B\nGuess01 (through stage 3)\n\n";
    cout << "The goal is to type 0s and 1s the computer can't anticipate.\n"
         << "Anticipated: -1 point. Not anticipated: +1 point. Ends at plus or minus 10.\n\n";
    int choice;
    do {
        int forecast = makeForecast();
        cout << "Make your move, or -1 to finish: ";
        cin >> choice;
        if (choice == -1) {
            cout << "Finished. Have a nice day!\n";
            return 0;
        }
        if (choice == forecast) { score--; cout << "Correct forecast"; }
        else { score++; cout << "Incorrect forecast"; }
        cout << " (" << forecast << "). Your score is now " << score << ".\n";

        // shift and save
        moveTwo = moveOne;
        moveOne = choice;
        tally[moveTwo][moveOne][choice]++;
    } while (score != 10 && score != -10);
    cout << (score == 10 ? "You are the winner." : "The computer is the winner.") << endl;
}
