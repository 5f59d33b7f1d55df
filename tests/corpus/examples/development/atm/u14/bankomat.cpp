#include <iostream>
#include <iomanip>
#include <string>
#include <cmath>
using namespace std;

class Account {
    double bal;
    int receiptNo;
    string owner;
public:
    Account(string n) { bal = 100; receiptNo = 1001; owner = n; }
    double get() { return bal; }
    void change(string type, double amt, int sign) {
        double old = bal;
        bal = round((bal + sign * amt) * 100) / 100;
        cout << "\n------- RECEIPT #" << receiptNo++ << " -------\n";
        cout << "Customer:         " << owner << "\n";
        cout << "Previous balance: " << setw(10) << old << "\n";
        cout << left << setw(18) << type << right << setw(10) << amt << "\n";
        cout << "Fee:              " << setw(10) << 0.0 << "\n";
        cout << "New balance:      " << setw(10) << bal << "\n";
        cout << "-----------------------------\n";
    }
};

int main() {
    string name;
    cout << fixed << setprecision(2);
    cout << "Account holder's full name: ";
    getline(cin, name);
    Account acc(name);
    int op = -1;
    double amt;
    while (op != 0) {
        cout << "\n0. Log out\n1. Account balance\n2. Add funds\n3. Take out cash\n>> ";
        cin >> op;
        if (op == 1) cout << name << ", your account holds " << acc.get() << " dollars.\n";
        if (op == 2) {
            cout << "Amount to add: ";
            cin >> amt;
            if (amt > 0) acc.change("Deposit:", amt, 1);
            else cout << "Unable to process " << amt << ", it is not a positive amount.\n";
        }
        if (op == 3) {
            cout << "Amount to take out (max " << acc.get() << "): ";
            cin >> amt;
            if (amt <= 0) cout << "Unable to process " << amt << ", it is not a positive amount.\n";
            else if (amt > acc.get()) cout << "Unable to process " << amt << ", funds are too low.\n";
            else acc.change("Withdrawal:", amt, -1);
        }
    }
    cout << "Session ended.\n";
}
