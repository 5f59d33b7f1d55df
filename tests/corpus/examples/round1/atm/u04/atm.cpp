#include <iostream>
#include <cmath>
using namespace std;

int main() {
    double balance = 100.00, amt;
    int choice = 0;
    while (choice != 4) {
        cout << "1) Show balance  2) Deposit  3) Withdraw  4) Quit" << endl;
        cin >> choice;
        if (choice == 1) cout << "You have $" << balance << endl;
        if (choice == 2) {
            cout << "Deposit amount: ";
            cin >> amt;
            if (amt > 0) balance += amt;
            else cout << "Invalid amount" << endl;
        }
        if (choice == 3) {
            cout << "Withdrawal amount: ";
            cin >> amt;
            if (amt <= 0) cout << "Invalid amount" << endl;
            else if (amt > balance) cout << "Insufficient balance" << endl;
            else balance -= amt;
        }
        balance = round(balance * 100) / 100;
    }
    cout << "Have a nice day" << endl;
}
