#include <iostream>
#include <cstdio>
#include <cstdlib>
#include <cmath>
using namespace std;

void showMenu() {
    cout << "==========================\n";
    cout << "|| 1 || Balance         ||\n";
    cout << "|| 2 || Deposit         ||\n";
    cout << "|| 3 || Withdraw        ||\n";
    cout << "|| 4 || Show this menu  ||\n";
    cout << "|| 5 || Quit            ||\n";
    cout << "==========================\n";
}

double readAmount() {
    double amount;
    cout << "Enter amount: PHP ";
    cin >> amount;
    if (amount <= 0) {
        cout << "Invalid amount, try again: PHP ";
        cin >> amount;
    }
    return amount;
}

int main() {
    double balance = 100.00;
    int choice;
    showMenu();
    do {
        cout << "\nEnter choice (1-5): ";
        cin >> choice;
        switch (choice) {
            case 1: printf("Current balance: PHP %.2f\n", balance); break;
            case 2:
                balance += readAmount();
                cout << "Deposit successful!\n";
                break;
            case 3: {
                double a = readAmount();
                if (a > balance) cout << "Insufficient balance!\n";
                else { balance -= a; cout << "Withdrawal successful!\n"; }
                break;
            }
            case 4: showMenu(); break;
            case 5: cout << "Exiting...\n"; break;
            default: cout << "Invalid choice.\n";
        }
        balance = round(balance * 100) / 100;
    } while (choice != 5);
    system("pause");
    return 0;
}
