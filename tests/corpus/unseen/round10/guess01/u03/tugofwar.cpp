// tug of war version, wdx7
#include <iostream>
#include <string>
using namespace std;

int tbl[8][2];
int rope = 0;
bool cheat = false;

void bar()
{
    cout << "\n  -10 -9 -8 -7 -6 -5 -4 -3 -2 -1  0  1  2  3  4  5  6  7  8  9 10\n";
    cout << string(4 + (rope + 10) * 3, ' ') << "^\n";
}

int main()
{
    cout << "*** OUTGUESS ***   program 1, written by wdx7 (Wed 11 lab)\n"
         << "Each round choose 0 or 1. If the machine saw it coming the arrow slides left,\n"
         << "otherwise right. Pull it all the way right to win.\n"
         << "Other keys: t = see table, f = show/hide forecast, x or -1 = stop\n";
    int row = 0;
    char c;
    bar();
    while (true) {
        int f;
        if (tbl[row][0] == tbl[row][1]) f = 1 - row % 2;
        else f = tbl[row][1] > tbl[row][0];
        if (cheat) cout << "(forecast " << f << ") ";
        cout << "Your move: ";
        cin >> c;
        if (c == '-') { cin >> c; c = 'x'; }   // eat the 1
        c = tolower(c);
        if (c == 'x') { cout << "Stopping here.\n"; return 0; }
        if (c == 'f') { cheat = !cheat; continue; }
        if (c == 't') {
            for (int i = 0; i < 8; i++)
                cout << i / 4 << i / 2 % 2 << i % 2 << "  " << tbl[i][0] << " " << tbl[i][1] << endl;
            continue;
        }
        if (c != '0' && c != '1') { cout << "Huh?\n"; continue; }
        int m = c - '0';
        rope += (m == f) ? -1 : 1;
        tbl[row][m]++;
        row = (row * 2 + m) % 8;
        bar();
        if (rope == 10) { cout << "The machine loses. Nicely done!\n"; break; }
        if (rope == -10) { cout << "The machine wins. Humans are so predictable.\n"; break; }
    }
}
