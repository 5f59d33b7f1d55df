// S. Student
// Guessing game, console edition
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(0));
    int secret = 1 + rand() % 100;
    int lo = 1, hi = 100, total = 0, g;
    while (cout << "Guess a number between 1 and 100: ", cin >> g) {
        total++;
        if (g == secret) {
            cout << "Bingo, that's the one! " << total << (total == 1 ? " guess" : " guesses") << " in total.\n";
            break;
        }
        if (g < lo || g > hi) {
            cout << "Bad guess, that isn't possible.\n";
        } else if (g < 1 || g > 100) {
            cout << "Error, out of range.\n";
        } else if (g < secret) {
            cout << "Higher.\n";
            lo = g + 1;
        } else {
            cout << "Lower.\n";
            hi = g - 1;
        }
        cout << "[";
        for (int i = 1; i <= 100; i++) {
            cout << (i >= lo && i <= hi ? "#" : "_");
        }
        cout << "]\n";
    }
    return 0;
}
