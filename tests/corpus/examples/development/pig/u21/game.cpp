#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(0));
    int userTotal = 0, compTotal = 0, choice, die;
    while (userTotal < 50 && compTotal < 50)
    {
        int turnPts = 0;
        bool going = true;
        cout << "\n<< Your turn >>\n";
        while (going)
        {
            die = rand() % 6 + 1;
            cout << "Dice value: " << die << endl;
            if (die == 1) { cout << "No points gained.\n"; break; }
            turnPts += die;
            cout << "Current turn: " << turnPts << "\nWhat now? (1 = roll, 2 = hold) ";
            if (!(cin >> choice)) return 0;
            if (choice == 2) { userTotal = turnPts; going = false; }
        }
        cout << "Overall - You: " << userTotal << " / Opponent: " << compTotal << endl;
        if (userTotal >= 50) break;
        cout << "\n<< Opponent's turn >>\n";
        turnPts = 0;
        while (true)
        {
            die = rand() % 6 + 1;
            cout << "Dice value: " << die << endl;
            if (die == 1) { cout << "No points gained.\n"; break; }
            turnPts += die;
            cout << "Current turn: " << turnPts << endl;
            if (turnPts >= 20 || turnPts + compTotal >= 50) { cout << "Opponent holds.\n"; compTotal += turnPts; break; }
        }
        cout << "Overall - You: " << userTotal << " / Opponent: " << compTotal << endl;
    }
    cout << (userTotal >= 50 ? "\nYou won the game!" : "\nYour opponent won the game!") << endl;
}
