#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main() {
    srand(time(0));
    int you = 0, pc = 0;
    string names[3] = {"rock", "paper", "scissors"};
    do {
        int x;
        cout << "Type 0 for rock, 1 for paper, 2 for scissors" << endl;
        cin >> x;
        while (x < 0 || x > 2) {
            cout << "Not an option, try again" << endl;
            cin >> x;
        }
        int y = rand() % 3;
        cout << "The computer throws " << names[y] << endl;
        if (x == y) cout << "Tie." << endl;
        // bigger number wins, and rock beats scissors
        else if (x > y || (x == 0 && y == 2)) { cout << "You win!" << endl; you++; }
        else { cout << "You lose!" << endl; pc++; }
        cout << "Your score: " << you << endl << "Computer score: " << pc << endl;
    } while (you != 3 && pc != 3);
    if (you > pc) cout << "Game over, you beat the computer!" << endl;
    else cout << "Game over, the computer beat you!" << endl;
}
