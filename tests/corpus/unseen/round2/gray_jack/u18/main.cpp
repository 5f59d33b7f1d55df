#include <iostream>
#include <string>
#include <stdlib.h>
#include <time.h>
using namespace std;

// prints rules
void rules() {
    cout << "Draw cards to approach 21. If you pass 21 you lose, else high hand wins." << endl;
}

// returns a card
int card() { return rand() % 10 + 1; }

// gets the hand and returns it after the player is done
int turn(int hand) {
    string a;
    cout << "Your hand is " << hand << endl;
    while (hand < 21) {
        cout << "hit/stand: ";
        cin >> a;
        if (a != "hit") break;
        int c = card();
        hand += c;
        cout << "You pulled a " << c << ". Your hand is " << hand << endl;
    }
    return hand;
}

// gets both hands and returns a message
string winner(int hand, int dealer) {
    if (dealer > 21) return "Dealer busts, you win!";
    if (hand > 21) return "You bust, dealer wins.";
    if (hand > dealer) return "You win!";
    if (hand < dealer) return "Dealer wins.";
    return "Tie.";
}

int main() {
    srand(time(NULL));
    rules();
    string a = "yes";
    while (a == "yes") {
        int hand = turn(card() + card());
        int dealer = 15 + card();
        cout << "Dealer's hand is " << dealer << endl;
        cout << winner(hand, dealer) << endl;
        cout << "New game? yes/no: ";
        cin >> a;
    }
}
