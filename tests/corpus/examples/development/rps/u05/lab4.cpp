#include <iostream>
#include <iomanip>
#include <random>
#include <string>
using namespace std;
const string N[] = {"", "Rock", "Paper", "Scissors"};
mt19937 gen(random_device{}());

void play() {
    uniform_int_distribution<int> d(1, 3);
    int w = 0, l = 0, t = 0;
    while (w < 3 && l < 3) {
        int u;
        cout << "\n  [1] Rock\n  [2] Paper\n  [3] Scissors\nWeapon: ";
        if (!(cin >> u)) return;
        if (u < 1 || u > 3) { cout << "No such weapon.\n"; continue; }
        int c = d(gen);
        cout << "Player   : " << N[u] << "\nComputer : " << N[c] << "\nWinner   : ";
        if (u == c) { cout << "nobody\n"; t++; }
        else if (u == c % 3 + 1) { cout << "Player\n"; w++; }
        else { cout << "Computer\n"; l++; }
        cout << "+--------+------+----------+\n| Player | Ties | Computer |\n";
        cout << "|" << setw(5) << w << "   |" << setw(4) << t << "  |" << setw(6) << l << "    |\n+--------+------+----------+\n";
    }
    cout << (w == 3 ? "PLAYER" : "COMPUTER") << " IS THE CHAMPION\n";
}
int main() {
    int m;
    while (true) {
        cout << "\n=== MAIN MENU ===\n1. Rules\n2. New match\n3. Quit\n> ";
        if (!(cin >> m) || m == 3) break;
        if (m == 1) cout << "Rock beats scissors, scissors beats paper, paper beats rock.\nFirst to 3 wins.\n";
        else if (m == 2) play();
        else cout << "Pick 1-3 please.\n";
    }
}
