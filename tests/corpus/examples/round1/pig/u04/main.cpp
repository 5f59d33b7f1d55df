#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int rollDie() { return rand() % (6 - 1) + 1; }

int main() {
    srand(time(0));
    int human = 0, cpu = 0;
    bool humanTurn = true;
    while (human < 50 && cpu < 50) {
        int sum = 0, choice = 1;
        cout << (humanTurn ? "\nPLAYER TURN\n" : "\nCPU TURN\n");
        while (choice == 1) {
            int d = rollDie();
            cout << "Die: " << d << endl;
            if (d == 1) { sum = 0; cout << "Turn lost!\n"; break; }
            sum += d;
            cout << "Turn total: " << sum << endl;
            if (humanTurn) { cout << "1. Roll\n2. Hold\n> "; cin >> choice; }
            else if (sum >= 20 || cpu + sum >= 50) { cout << "CPU holds\n"; choice = 2; }
        }
        if (humanTurn) human += sum; else cpu += sum;
        cout << "Player score: " << human << "\nCPU score: " << cpu << endl;
        humanTurn = !humanTurn;
    }
    cout << (human >= 50 ? "Player" : "CPU") << " is the winner" << endl;
}
