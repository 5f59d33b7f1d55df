// Project 2: penny reader
#include <iostream>
#include <iomanip>
#include <cctype>
using namespace std;

int memory[8][2];

void drawBar(int s) {
    cout << "\n-10 -9 -8 -7 -6 -5 -4 -3 -2 -1  0  1  2  3  4  5  6  7  8  9 10\n";
    cout << setw((s + 10) * 3 + 3) << "^" << endl;
}

void drawMemory() {
    for (int r = 0; r < 8; r++)
        cout << r / 4 << r / 2 % 2 << r % 2 << "   " << memory[r][0] << " " << memory[r][1] << endl;
}

int main() {
    cout << "Author: quillfox22\nProject 2, Fall term\n\n"
         << "Type 0 or 1. When I guess it the arrow goes left, otherwise right.\n"
         << "Left edge is my win, right edge is yours.\n"
         << "T shows my memory, F shows my forecast, X exits.\n";
    int s = 0, n = 0, h = 0;
    bool showF = false;
    drawBar(s);
    while (s != 10 && s != -10) {
        int f = 1 - h % 2;
        if (memory[h][0] > memory[h][1]) f = 0;
        else if (memory[h][0] < memory[h][1]) f = 1;
        if (showF) cout << "(forecast " << f << ")\n";
        cout << n + 1 << ". Your choice: ";
        char ch;
        cin >> ch;
        ch = toupper(ch);
        if (ch == 'X') { cout << "Leaving.\n"; return 0; }
        if (ch == 'T') { drawMemory(); continue; }
        if (ch == 'F') { showF = !showF; continue; }
        if (ch != '0' && ch != '1') { cout << "Not a valid choice.\n"; continue; }
        int v = ch - '0';
        s += v == f ? -1 : 1;
        if (n >= 3) memory[h][v]++;
        h = (h * 2 + v) % 8;
        n++;
        drawBar(s);
    }
    cout << (s < 0 ? "Silicon triumphs. I win." : "You win, impressive!") << endl;
}
