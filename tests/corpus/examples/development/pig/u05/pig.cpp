#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
int roll() { return 1 + rand() % 6; }
void humanTurn(int &score) {
    int total = 0;
    char c;
    while (true) {
        cout << "(r)oll or (h)old: ";
        if (!(cin >> c)) exit(0);
        if (c == 'h') { score += total; cout << "Held.\n"; return; }
        if (c != 'r') { cout << "r or h only\n"; continue; }
        int d = roll();
        cout << "You rolled a " << d << ". ";
        if (d == 1) { cout << "Too bad, turn over.\n"; score = 0; return; }
        total += d;
        cout << "Points this turn: " << total << endl;
    }
}
void computerTurn(int &score) {
    int total = 0;
    while (total < 20 && score + total < 50) {
        int d = roll();
        cout << "Computer rolled a " << d << ". ";
        if (d == 1) { cout << "Turn over.\n"; return; }
        total += d;
        cout << "Points this turn: " << total << endl;
    }
    cout << "Computer held.\n";
    score += total;
}
int main() {
    srand(time(0));
    int h = 0, c = 0;
    for (int n = 0; h < 50 && c < 50; n++) {
        if (n % 2 == 0) humanTurn(h); else computerTurn(c);
        cout << "\nHuman score: " << h << "\nComputer score: " << c << "\n\n";
    }
    if (h >= 50) cout << "Congratulations, you won.\n";
    else cout << "Sorry, you lost.\n";
}
