/* Program 2: Outguess
   Dmitri Valen, Tues 11am lab */
#include <iostream>
#include <iomanip>
#include <cctype>
using namespace std;

int zeros[8], ones[8];

void showTable()
{
    cout << "  moves   0s  1s" << endl;
    for (int i = 0; i < 8; i++)
        cout << "  " << i / 4 << " " << i / 2 % 2 << " " << i % 2 << setw(5) << zeros[i] << setw(4) << ones[i] << endl;
}

void showBar(int s)
{
    cout << "Computer                 Human" << endl;
    cout << "    x---------+---------x" << endl;
    cout << setw(s + 15) << "^" << endl;
}

int main()
{
    cout << "Author: Dmitri Valen\nProgram 2: Outguess\nLab: Tues 11am\n\n";
    cout << "The computer tries to forecast your 0 or 1. The arrow moves toward whoever\n"
         << "takes the round. Get it to your end of the line. X exits.\n\n";
    int s = 0, idx = 0, n = 1;
    char ch;
    showBar(s);
    while (true)
    {
        int f = (idx % 2 == 0) ? 1 : 0;
        if (zeros[idx] > ones[idx]) f = 0;
        if (zeros[idx] < ones[idx]) f = 1;

        cout << n << ". Your input: ";
        cin >> ch;
        if (toupper(ch) == 'X') { cout << "Exiting..." << endl; break; }
        if (ch != '0' && ch != '1') { cout << "*** Invalid, retry" << endl; continue; }

        int m = ch - '0';
        if (m == f) s--; else s++;
        if (m == 0) zeros[idx]++; else ones[idx]++;
        idx = (idx * 2 + m) % 8;
        n++;
        showTable();
        showBar(s);
        if (s == -10) { cout << "The computer wins." << endl; break; }
        if (s == 10) { cout << "The human wins." << endl; break; }
    }
    return 0;
}
