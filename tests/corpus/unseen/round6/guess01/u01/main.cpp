// Hannah Okafor, CSCI 1300, Homework 4
#include <iostream>
using namespace std;

int main()
{
    int seen[8][2] = {0};
    int a = 0, b = 0, c = 0;   // c is newest
    int score = 0, turn = 1, pick;

    cout << "Hannah Okafor - CSCI 1300 - Homework 4: Mind Reader\n\n";
    cout << "Pick 0 or 1 each turn. If I saw it coming you drop a point,\n";
    cout << "otherwise you gain one. Reach 10 to beat me, at -10 I beat you.\n";
    cout << "A negative number stops the game.\n\n";

    while (score < 10 && score > -10) {
        int row = a * 4 + b * 2 + c;
        int mine;
        if (seen[row][0] > seen[row][1]) mine = 0;
        else if (seen[row][1] > seen[row][0]) mine = 1;
        else mine = 1 - c;

        cout << "Turn " << turn << ", your pick: ";
        cin >> pick;
        if (pick < 0) {
            cout << "Leaving so soon? Bye.\n";
            return 0;
        }
        if (pick > 1) {
            cout << "Only 0 or 1 please.\n";
            continue;
        }
        if (pick == mine) score--;
        else score++;
        cout << "   Score: " << score << endl;

        seen[row][pick]++;
        a = b; b = c; c = pick;
        turn++;
    }
    if (score == 10) cout << "You beat me! Well played.\n";
    else cout << "I beat you. Humans are so predictable.\n";
    return 0;
}
