#include <iostream>
#include <iomanip>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
void board(string n, int a, int b) {
    cout << "------------------\n" << left << setw(14) << n << a << "\n" << setw(14) << "Machine" << b << "\n------------------\n";
}
int main() {
    srand(time(NULL));
    string name, line;
    cout << "Who is playing? ";
    getline(cin, name);
    int a = 0, b = 0;
    board(name, a, b);
    while (true) {
        int t = 0;
        while (true) {
            int d = rand() % 6 + 1;
            cout << name << " rolls... " << d << "!\n";
            if (d == 1) { cout << "Snake eye. Your " << t << " points are gone.\n"; break; }
            t += d;
            cout << "Pot is " << t << ". [0] Roll  [1] Hold: ";
            while (getline(cin, line) && line != "0" && line != "1") cout << "0 or 1: ";
            if (!cin) return 0;
            if (line == "1") { a += t; break; }
        }
        board(name, a, b);
        if (a >= 50) { cout << "Well done " << name << ", you beat the machine!\n"; break; }
        cout << "Press Enter to let the machine play.";
        getline(cin, line);
        t = 0;
        while (true) {
            int d = rand() % 6 + 1;
            cout << "Machine rolls... " << d << "!\n";
            if (d == 1) { cout << "Snake eye. Its " << t << " points are gone.\n"; break; }
            t += d;
            if (t >= 20 || b + t >= 50) { cout << "Machine takes the pot of " << t << ".\n"; b += t; break; }
        }
        board(name, a, b);
        if (b >= 50) { cout << "The machine beat you, " << name << ".\n"; break; }
    }
    system("pause");
}
