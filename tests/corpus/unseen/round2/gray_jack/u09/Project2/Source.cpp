// A. Student
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void banner();            // prints the rules
int roll(int lo, int hi); // returns a random number from lo to hi
int hits(int total);      // takes the hand, returns it after hitting
void report(int p, int d);// takes both hands, prints the winner

int main()
{
    srand(time(0));
    banner();
    char again;
    do {
        int a = roll(1, 10), b = roll(1, 10);
        cout << "\nCards: " << a << ", " << b << endl;
        int p = hits(a + b);
        report(p, 15 + roll(1, 10));
        cout << "Rematch? (y/n) ";
        cin >> again;
    } while (again == 'y' || again == 'Y');
    return 0;
}

// prints the rules
void banner()
{
    cout << "Gray Jack: take cards and try to land on 21.\n"
         << "Anything higher busts. Best hand left standing wins.\n";
}

// random number from lo to hi
int roll(int lo, int hi)
{
    return lo + rand() % (hi - lo + 1);
}

// adds cards to total and returns it
int hits(int total)
{
    char c = 'h';
    while (total < 21 && c == 'h') {
        cout << "Sum " << total << " -- h to hit, s to stay: ";
        cin >> c;
        if (c == 'h') {
            int n = roll(1, 10);
            cout << "Drew " << n << endl;
            total += n;
        }
    }
    if (total == 21) cout << "GRAY JACK!\n";
    return total;
}

// prints the winner out of p and d
void report(int p, int d)
{
    cout << "Player: " << p << "\tDealer: " << d << endl;
    if (p > 21) cout << "Busted!\n";
    else if (d > 21 || p > d) cout << "Congrats, you won\n";
    else if (p == d) cout << "Push\n";
    else cout << "You lost, better luck next time\n";
}
