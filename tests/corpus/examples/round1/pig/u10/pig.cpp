#include <iostream>
#include <random>
#include <string>
using namespace std;

mt19937 rng{random_device{}()};
int d6() { return uniform_int_distribution<>(1, 6)(rng); }

void human(int &score) {
    int risk = 0;
    while (true) {
        int d = d6();
        cout << "You throw a " << d << ". ";
        if (d == 1) { cout << "Too bad!\n"; return; }
        risk += d;
        cout << "Turn total " << risk << " (holding gives you " << score + risk << ").\n";
        if (score + risk >= 50) break;
        cout << "Press Enter to roll again, or type h to hold: ";
        string s;
        getline(cin, s);
        if (s == "h" || s == "H") break;
    }
    score += risk;
}

void computer(int &score) {
    int risk = 0;
    cout << "Computer throws:";
    while (risk < 20 && score + risk < 50) {
        int d = d6();
        cout << " " << d;
        if (d == 1) { cout << " - busted\n"; return; }
        risk += d;
    }
    cout << " - holds for " << risk << "\n";
    score += risk;
}

int main() {
    int a = 0, b = 0;
    for (int t = 0; a < 50 && b < 50; t++) {
        if (t % 2 == 0) human(a); else computer(b);
        cout << "You " << a << " - " << b << " Computer\n\n";
    }
    cout << (a > b ? "Congratulations, you won!" : "Sorry, the computer won.") << endl;
}
