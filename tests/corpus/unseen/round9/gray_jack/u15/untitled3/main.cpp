#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

int pull()
{
    int v = rand() % 13 + 1;
    if (v > 10) v = 10;
    return v;
}

int give(int have)
{
    int v = pull();
    if (v == 1) {
        cout << "Ace! Count it as 1 or 11? ";
        cin >> v;
    }
    cout << "You receive " << v << endl;
    return have + v;
}

int yourTurn(int have)
{
    string w;
    while (have < 21) {
        cout << "You are on " << have << ". hit / stand: ";
        cin >> w;
        if (w != "hit") break;
        have = give(have);
    }
    return have;
}

void ending(int you, int bank)
{
    cout << "You " << you << " - Dealer " << bank << endl;
    if (you > 21) cout << "Over 21, you lose" << endl;
    else if (you > bank) cout << "You win" << endl;
    else if (you == bank) cout << "Push" << endl;
    else cout << "You lose" << endl;
}

int main()
{
    srand(time(0));
    cout << "Blackjack. Get nearer to 21 than the dealer without going over. Picture cards count 10." << endl;
    char c;
    do {
        int bank = pull() + pull();
        int you = yourTurn(give(give(0)));
        ending(you, bank);
        cout << "One more round? y/n: ";
        cin >> c;
    } while (c == 'y');
}
