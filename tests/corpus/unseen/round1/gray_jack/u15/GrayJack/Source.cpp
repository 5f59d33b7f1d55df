#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

// Writes out the rules
void rules() {
    cout << "Your goal: a hand nearer 21 than the bank's, without going over.\n";
    cout << "Every card is worth between 1 and 10.\n";
}

// Returns a card
int getCard() { return 1 + rand() % 10; }

// Takes a question, returns true on Y
bool yesNo(string q) {
    char c = 'n';
    cout << q << " (Y/N): ";
    cin >> c;
    return c == 'Y' || c == 'y';
}

// Deals two cards, returns the sum
int dealHand() {
    int a = getCard(), b = getCard();
    cout << "\nYou hold " << a << " and " << b << " for a total of " << a + b << endl;
    return a + b;
}

// Takes the sum so far, returns the sum after hitting
int hitMe(int sum) {
    while (sum < 21 && yesNo("One more card?")) {
        int c = getCard();
        sum += c;
        cout << "You get " << c << " for a total of " << sum << endl;
    }
    return sum;
}

// Takes both sums and prints the outcome
void outcome(int you, int bank) {
    cout << "The bank has " << bank << endl;
    if (you > 21) cout << "You went bust. The bank wins." << endl;
    else if (bank > 21) cout << "The bank went bust. You win!" << endl;
    else if (you > bank) cout << "Well played, you win!" << endl;
    else if (you == bank) cout << "Even scores, no winner." << endl;
    else cout << "The bank wins." << endl;
}

int main() {
    srand((unsigned)time(0));
    rules();
    do {
        int you = hitMe(dealHand());
        outcome(you, 15 + getCard());
    } while (yesNo("One more game?"));
    system("pause");
    return 0;
}
