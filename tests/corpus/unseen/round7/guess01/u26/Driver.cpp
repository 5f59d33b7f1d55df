#include <iostream>
#include "Brain.h"
using namespace std;

int main()
{
    Brain brain;
    int human = 0, machine = 0;
    cout << "Matching Pennies - coded by nilbyte7, period 4" << endl;
    cout << "Choose 0 (tails) or 1 (heads). The machine scores by matching you and" << endl;
    cout << "you score when it doesn't. First to 25 points takes the match." << endl;
    while (human < 25 && machine < 25)
    {
        int g = brain.guess();
        int coin;
        cout << "Your coin: ";
        cin >> coin;
        if (coin != 0 && coin != 1)
        {
            cout << "Coins only have two sides." << endl;
            continue;
        }
        if (coin == g) machine++;
        else human++;
        brain.study(coin);
        cout << "Score -> You: " << human << "  Machine: " << machine << endl;
    }
    cout << (human > machine ? "You take the match!" : "The machine takes the match.") << endl;
    return 0;
}
