// stage 3
#include <iostream>
using namespace std;

struct Row { int zero; int one; };
Row rows[2][2];

int main()
{
    int move2 = 0, move1 = 0, score = 0, input = 0;
    cout << "Program One\nL. Student\nLab: Friday 9am\n\n"
         << "You and the computer each choose 0 or 1. If it matches you, you lose a point;\n"
         << "if it does not, you gain one. Play ends at +10 or -10, or when you type -1.\n";
    while (true)
    {
        Row &r = rows[move2][move1];
        int forecast;
        if (r.zero == r.one) forecast = 1 - move1;
        else if (r.zero < r.one) forecast = 0;
        else forecast = 1;

        cout << "\nChoose now -> ";
        cin >> input;
        if (input == -1) { cout << "Farewell!\n"; break; }
        if (input == 0) r.zero++; else r.one++;
        if (input == forecast) --score; else ++score;
        cout << "The computer expected " << forecast << ", so the score becomes " << score << ".\n";
        move2 = move1;
        move1 = input;
        if (score >= 10) { cout << "The human is the winner.\n"; break; }
        if (score <= -10) { cout << "The computer is the winner.\n"; break; }
    }
    return 0;
}
