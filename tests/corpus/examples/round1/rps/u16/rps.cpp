#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(NULL));
    const string opts[] = {"rock", "paper", "scissors"};
    int p1 = 0, p2 = 0;
    while (p1 + p2 < 3)
    {
        string s;
        cout << "Please enter rock, paper, or scissors: ";
        cin >> s;
        if (s != opts[0] && s != opts[1] && s != opts[2])
        {
            cout << "That is not valid.\n";
            continue;
        }
        int k = rand() % 3;
        cout << "Computer's choice: " << opts[k] << "\n";
        if (s == opts[k])
            cout << "Round winner: none (tie)\n";
        else if (s == opts[(k + 1) % 3])
        {
            cout << "Round winner: you\n";
            p1++;
        }
        else
        {
            cout << "Round winner: computer\n";
            p2++;
        }
        cout << "Rounds won - you: " << p1 << ", computer: " << p2 << "\n";
    }
    cout << "Match winner: " << (p1 > p2 ? "you" : "computer") << endl;
    return 0;
}
