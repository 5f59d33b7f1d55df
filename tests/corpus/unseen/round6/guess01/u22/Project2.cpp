//Noah Fitzgerald
//Project 2
#include <iostream>
#include <iomanip>
using namespace std;

int main()
{
    int grid[8][5] = { {0,0,0,0,0}, {0,0,1,0,0}, {0,1,0,0,0}, {0,1,1,0,0},
                       {1,0,0,0,0}, {1,0,1,0,0}, {1,1,0,0,0}, {1,1,1,0,0} };
    int m1 = -1, m2 = -1, m3 = -1;
    int spot = 0;
    char letter;

    cout << "Noah Fitzgerald, Project 2, CS 150" << endl;
    cout << "Can you keep the computer from guessing your 0's and 1's?" << endl;
    cout << "Push the marker all the way right to win. S stops the game." << endl;

    for (;;)
    {
        cout << endl << "  C _ _ _ _ _ _ _ _ _ | _ _ _ _ _ _ _ _ _ P" << endl;
        cout << setw(23 + 2 * spot) << '^' << endl;
        if (spot == 10) { cout << "Player wins, nice job" << endl; break; }
        if (spot == -11) { cout << "Computer wins, better luck next time" << endl; break; }

        cout << "What is your move? ";
        cin >> letter;
        if (letter == 's' || letter == 'S') break;
        int move = (letter == '1');

        int guess = (m3 == 0);
        for (int r = 0; r < 8; r++)
        {
            if (grid[r][0] == m1 && grid[r][1] == m2 && grid[r][2] == m3)
            {
                if (grid[r][3] > grid[r][4]) guess = 0;
                else if (grid[r][4] > grid[r][3]) guess = 1;
                grid[r][3 + move]++;
            }
        }
        if (guess == move) spot--;
        else spot++;
        m1 = m2; m2 = m3; m3 = move;

        for (int r = 0; r < 8; r++)
        {
            for (int c = 0; c < 5; c++) cout << grid[r][c] << " ";
            cout << endl;
        }
    }
    return 0;
}
