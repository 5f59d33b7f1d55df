#include <iostream>
#include <string>
#include <stdlib.h>
#include <time.h>

using namespace std;

// picks a card, jack queen king are 10
int pickCard()
{
    int n = rand() % 13 + 1;
    if (n > 10) n = 10;
    return n;
}

// card for the player, they choose what an ace counts
int playerCard()
{
    int n = pickCard();
    if (n == 1) {
        cout << "Ace! Count it as 1 or 11? ";
        cin >> n;
        if (n != 11) n = 1;
    }
    cout << "Card: " << n << endl;
    return n;
}

int turn(int sum)
{
    string what;
    cout << "You hold " << sum << endl;
    while (sum < 21) {
        cout << "hit / stay: ";
        cin >> what;
        if (what != "hit") break;
        sum += playerCard();
        cout << "You hold " << sum << endl;
    }
    return sum;
}

string whoWon(int sum, int dealer)
{
    if (sum > 21) return "Over 21, you lost";
    if (dealer > 21 || sum > dealer) return "You won";
    if (sum == dealer) return "Push";
    return "You lost";
}

int main()
{
    srand(time(0));
    cout << "Rules: get a better hand than the dealer but stay at 21 or under. Faces are 10, aces 1 or 11." << endl;
    string more = "y";
    while (more == "y") {
        int sum = playerCard();
        sum += playerCard();
        sum = turn(sum);
        int dealer = 15 + rand() % 10 + 1;
        cout << "Dealer holds " << dealer << endl << whoWon(sum, dealer) << endl;
        cout << "Next hand? y/n: ";
        cin >> more;
    }
    return 0;
}
