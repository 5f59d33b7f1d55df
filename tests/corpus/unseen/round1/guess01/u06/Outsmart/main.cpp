#include <iostream>
#include <string>
using namespace std;

int table[8][2];

void drawBar(int score) {
    cout << "CPU -10 ---------0--------- +10 YOU" << endl;
    cout << string(17 + score, ' ') << "^" << endl;
}

int main() {
    cout << "Outsmart! (program 1) by E. Student, lab Tue 3pm" << endl;
    cout << "Keep typing 0 or 1. The arrow slides left when I foresee your move" << endl;
    cout << "and right when I don't. Pull it to your end to win. -1 gives up." << endl;
    int score = 0, row = 0, move;
    drawBar(score);
    while (score * score < 100) {
        int mine = 1 - row % 2;
        if (table[row][0] > table[row][1]) mine = 0;
        if (table[row][0] < table[row][1]) mine = 1;
        cout << "Move: ";
        cin >> move;
        if (move == -1) {
            cout << "Giving up already? Goodbye." << endl;
            return 0;
        }
        if (move < 0 || move > 1) {
            cout << "Only 0 or 1 please" << endl;
            continue;
        }
        if (mine == move) score--; else score++;
        table[row][move]++;
        row = (row * 2 + move) % 8;
        drawBar(score);
    }
    cout << (score > 0 ? "You outsmarted the machine!" : "The machine outsmarted you!") << endl;
}
