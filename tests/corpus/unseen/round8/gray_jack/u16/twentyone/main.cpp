#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int getNum();
int opening();
int drawing(int);
void ending(int, int);

int main()
{
    srand(time(NULL));
    int opponent = 15 + getNum();
    char c = 'y';
    while (c != 'n') {
        ending(drawing(opening()), opponent);
        cout << "Replay? y/n" << endl;
        cin >> c;
    }
    return 0;
}

// random card
int getNum() { return 1 + rand() % 10; }

// first two cards, gives back the total
int opening()
{
    int a = getNum();
    int b = getNum();
    cout << "Your cards -> " << a << " | " << b << endl;
    return a + b;
}

// hits get added to t and t is given back
int drawing(int t)
{
    char c = 'y';
    cout << "Your total -> " << t << endl;
    while (t < 21 && c == 'y') {
        cout << "Draw a card? y/n" << endl;
        cin >> c;
        if (c == 'y') {
            int n = getNum();
            t += n;
            cout << "Drew -> " << n << endl << "Your total -> " << t << endl;
        }
    }
    return t;
}

// says who won out of t and o
void ending(int t, int o)
{
    cout << "Opponent total -> " << o << endl;
    if (t > 21) cout << "Bust. Defeat!" << endl;
    else if (o > 21 || t > o) cout << "Victory!" << endl;
    else if (t == o) cout << "Draw!" << endl;
    else cout << "Defeat!" << endl;
}
