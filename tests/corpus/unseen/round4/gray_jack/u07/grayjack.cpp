#include <iostream>
#include <random>
#include <string>
using namespace std;
mt19937 gen(random_device{}());

// random number from lo to hi
int between(int lo, int hi) { return uniform_int_distribution<int>(lo, hi)(gen); }

// prints the rules
void intro() {
    cout << "Twist for another card or stick with what you have. Closest to 21 wins, over 21 is bust.\n"
         << "You get 100 chips for fun, each hand is worth 10.\n";
}

// plays the user's hand, returns the total
int hand() {
    int a = between(1, 10), b = between(1, 10), t = a + b;
    cout << "\nCards: " << a << ", " << b << "\n";
    while (t < 21) {
        char c;
        cout << "You're on " << t << ". [t]wist or [s]tick? ";
        if (!(cin >> c) || c == 's') break;
        if (c != 't') continue;
        a = between(1, 10);
        t += a;
        cout << "Drew " << a << "\n";
    }
    return t;
}

// takes both totals, prints the result, returns the change in chips
int settle(int you, int bank) {
    cout << "You finish on " << you << ", dealer on " << bank << ". ";
    if (you > 21) { cout << "Bust, you lose mate.\n"; return -10; }
    if (bank > 21) { cout << "Dealer's bust, you win!\n"; return 10; }
    if (you == bank) { cout << "Dead heat, it's a tie.\n"; return 0; }
    cout << (you > bank ? "You win!\n" : "You lose mate.\n");
    return you > bank ? 10 : -10;
}

int main() {
    int chips = 100;
    string s;
    intro();
    do {
        int t = hand();
        chips += settle(t, 15 + between(1, 10));
        cout << "Chips: " << chips << ". Another hand (y/n)? ";
    } while (cin >> s && s == "y");
}
