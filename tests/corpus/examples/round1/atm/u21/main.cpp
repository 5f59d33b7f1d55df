#include <bits/stdc++.h>
using namespace std;

int main()
{
    long long bal = 10000;
    int tx = 0;
    string s;
    while (true)
    {
        cout << "+----------------------------+\n| 1. Balance     2. Deposit  |\n| 3. Withdraw    4. Help     |\n| 5. Quit                    |\n+----------------------------+\nChoose: ";
        if (!(cin >> s) || s == "5") break;
        if (s == "1") printf("BALANCE ....... $%.2f\n", bal / 100.0);
        else if (s == "4") cout << "Pick a number from the menu. Amounts look like 12.50\n";
        else if (s == "2" || s == "3")
        {
            double d;
            cout << "Enter the amount: ";
            cin >> d;
            long long v = llround(d * 100);
            if (v <= 0) { cout << "DENIED: zero or negative amount\n"; continue; }
            if (s == "3" && v > bal) { cout << "DENIED: insufficient funds\n"; continue; }
            long long old = bal;
            bal += s == "2" ? v : -v;
            printf("Receipt #%d\nOld balance: $%.2f\nAmount: $%.2f\nNew balance: $%.2f\n", ++tx, old / 100.0, v / 100.0, bal / 100.0);
        }
        else cout << "Invalid selection\n";
    }
    cout << "You made " << tx << " transaction(s). Goodbye.\n";
}
