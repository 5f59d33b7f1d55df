// ConsoleApplication1.cpp
// Guessing game for 4b. Prints a hundreds chart and blanks out the dead numbers.

#include <iostream>
#include <iomanip>
#include <string>
#include <stdlib.h>
#include <time.h>

using std::cout; using std::cin; using std::endl;

int LO, HI, Record = 999;

void Chart() {
    for (int k = 1; k < 101; ++k) {
        if (k < LO || k > HI) cout << "   .";
        else cout << std::setw(4) << k;
        if (k % 10 == 0) cout << endl;
    }
}

int main() {
    srand((unsigned)time(0));
    char more;
    do {
        int Goal = 1 + rand() % 100;
        int Moves = 0, Val = 0;
        LO = 1; HI = 100;
        cout << "Enter numbers from the chart until you hit mine." << endl;
        while (Val != Goal) {
            Chart();
            cin >> Val;
            if (!(Val > 0 && Val <= 100)) { cout << "ERROR! Must be 1-100." << endl; continue; }
            if (Val < LO || Val > HI) { cout << "That one is crossed off already, it's a bad guess." << endl; continue; }
            Moves++;
            if (Val < Goal) { cout << "Nope, you're under." << endl; LO = Val + 1; }
            if (Val > Goal) { cout << "Nope, you're over." << endl; HI = Val - 1; }
        }
        if (Moves < Record) Record = Moves;
        std::string noun = "guesses";
        if (Moves == 1) noun = "guess";
        cout << "The number was " << Goal << ". You found it in " << Moves << " " << noun << "." << endl;
        cout << "Record: " << Record << endl;
        cout << "Go again (Y/N)? ";
        cin >> more;
    } while (more == 'Y' || more == 'y');
    system("PAUSE");
}
