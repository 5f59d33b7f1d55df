#include <iostream>
#include <iomanip>
#include <cmath>

class Account {
    double funds = 100.0;
public:
    void show() { std::cout << "Current balance: $" << std::fixed << std::setprecision(2) << funds << "\n"; }
    void deposit(double x) {
        if (x <= 0) { std::cout << "Amount must be positive!\n"; return; }
        funds = std::round((funds + x) * 100) / 100;
    }
    void withdraw(double x) {
        if (x <= 0) { std::cout << "Amount must be positive!\n"; return; }
        if (x > funds) std::cout << "Insufficient funds!\n";
        funds = std::round((funds - x) * 100) / 100;
    }
};

int main() {
    Account a;
    int sel;
    double x;
    do {
        std::cout << "MENU\n 1 - Deposit\n 2 - Withdrawal\n 3 - Balance inquiry\n 4 - Exit\nSelection: ";
        std::cin >> sel;
        switch (sel) {
            case 1: std::cout << "Deposit how much? "; std::cin >> x; a.deposit(x); break;
            case 2: std::cout << "Withdraw how much? "; std::cin >> x; a.withdraw(x); break;
            case 3: a.show(); break;
        }
    } while (sel != 4);
}
