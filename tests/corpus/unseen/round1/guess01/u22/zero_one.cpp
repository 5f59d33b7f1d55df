#include <iostream>
#include <vector>
using namespace std;

vector<int> moves(40, 0);   // first three stay 0 as the starting history
int tally[8][2];

int main() {
    int score = 0;
    int n = 3;
    cout << "Program 1 - Zero One\nAuthor: U. Student\nLab: Thursday 8am\n\n";
    cout << "Type 0 or 1. I take a point when I predict you, you get one when I fail.\n";
    cout << "The game stops at 10 (your win) or -10 (mine). -1 leaves.\n";
    while (score != 10 && score != -10) {
        int row = moves.at(n-3) * 4 + moves.at(n-2) * 2 + moves.at(n-1);
        int p = 1 - moves.at(n-1);
        if (tally[row][0] != tally[row][1])
            p = tally[row][0] > tally[row][1] ? 0 : 1;
        int pick;
        cout << "Turn " << n - 2 << ": ";
        cin >> pick;
        if (pick == -1) {
            cout << "Until next time." << endl;
            return 0;
        }
        moves.at(n) = pick;
        n++;
        tally[row][pick]++;
        score += (pick == p ? -1 : 1);
        cout << "Predicted " << p << " / Score " << score << endl;
    }
    if (score == 10) cout << "You won, well played." << endl;
    else cout << "I won, good game." << endl;
}
