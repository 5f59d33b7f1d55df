#include <iostream>
#include <ctime>
#include <cstdlib>
using namespace std;
const int WIN = 50;

int main()
{
    srand((unsigned) time(0));
    int total[2] = {0, 0};
    string label[2] = {"Human", "Computer"};
    int p = 0;
    while (total[0] <= WIN && total[1] <= WIN)
    {
        int round = 0;
        char again = 'y';
        while (again == 'y' || again == 'Y')
        {
            int die = rand() % 6 + 1;
            cout << label[p] << " rolls a " << die << endl;
            if (die == 1) { round = 0; break; }
            round += die;
            cout << "  Round points: " << round << endl;
            if (p == 0) { cout << "  Roll again (Y/N)? "; cin >> again; }
            else if (round >= 20 || total[1] + round >= WIN) again = 'n';
        }
        total[p] += round;
        cout << label[p] << " earns " << round << " points." << endl;
        cout << "Human total: " << total[0] << "\tComputer total: " << total[1] << endl << endl;
        p = (p + 1) % 2;
    }
    cout << label[total[0] > WIN ? 0 : 1] << " has won the game." << endl;
    return 0;
}
