/* Program 2: guess my bit
   by ukeel2 */
#include <iostream>
#include <iomanip>
using namespace std;

int main() {
    int z[8] = {0}, o[8] = {0};
    char p1 = '0', p2 = '0', p3 = '0', in, fc;
    int score = 0, moveNum = 1;
    bool cheat = false;

    cout << "Program 2: Guess My Bit\nAuthor: ukeel2\nLab: Thursday\n\n";
    cout << "Enter 0 or 1 each move. A correct computer guess moves the pointer left and a\nwrong one moves it right. Enter c to toggle cheat mode or x to exit.\n";

    do {
        int r = (p3 - '0') * 4 + (p2 - '0') * 2 + (p1 - '0');
        switch (r) {
            case 0: fc = z[0] > o[0] ? '0' : '1'; break;
            case 1: fc = o[1] > z[1] ? '1' : '0'; break;
            case 2: fc = z[2] > o[2] ? '0' : '1'; break;
            case 3: fc = o[3] > z[3] ? '1' : '0';
            case 4: fc = z[4] > o[4] ? '0' : '1'; break;
            case 5: fc = o[5] > z[5] ? '1' : '0'; break;
            case 6: fc = z[6] > o[6] ? '0' : '1'; break;
            default: fc = o[7] > z[7] ? '1' : '0';
        }
        if (cheat) cout << "psst, I will say " << fc << endl;
        cout << "\nMove " << moveNum << ": ";
        cin >> in;
        if (in == 'x') break;
        if (in == 'c') { cheat = !cheat; continue; }
        if (in != '0' && in != '1') { cout << "*** bad input ***"; continue; }

        if (in == fc) score--; else score++;
        if (in == '0') z[r]++; else o[r]++;
        p3 = p2; p2 = p1; p1 = in;
        moveNum++;

        cout << "\n    ";
        for (int i = 0; i < 8; i++) cout << " " << i / 4 << i / 2 % 2 << i % 2;
        cout << "\n0:  ";
        for (int i = 0; i < 8; i++) cout << setw(4) << z[i];
        cout << "\n1:  ";
        for (int i = 0; i < 8; i++) cout << setw(4) << o[i];
        cout << "\n\nx 9 8 7 6 5 4 3 2 1 0 1 2 3 4 5 6 7 8 9 x\n";
        cout << setw(2 * score + 21) << '^' << endl;
    } while (score > -10 && score < 10);

    if (score == 10) cout << "Nice job, you won!\n";
    else if (score == -10) cout << "Ha, the computer won!\n";
    return 0;
}
