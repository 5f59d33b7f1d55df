#include <iostream>
#include <iomanip>
#include <cmath>
using namespace std;

double getAmount(string what)
{
	double a;
	cout << "How much would you like to " << what << "? $";
	cin >> a;
	while (a <= 0)
	{
		cout << "Amounts must be greater than $0.00. Please re-enter: $";
		cin >> a;
	}
	return a;
}

int main()
{
	double balance = 100.0;
	char option, again = 'y';
	cout << fixed << setprecision(2);

	do {
		cout << "\nA) Deposit\nB) Withdraw\nC) Balance inquiry\nD) Quit\n\nOption: ";
		cin >> option;
		option = toupper(option);

		if (option == 'D')
			break;
		else if (option == 'A') {
			balance += getAmount("deposit");
			cout << "Thank you for your deposit." << endl;
		}
		else if (option == 'B') {
			double a = getAmount("withdraw");
			if (a > balance)
				cout << "Non-sufficient funds. Transaction cancelled." << endl;
			else {
				balance -= a;
				cout << "Take your cash below." << endl;
			}
		}
		else if (option == 'C')
			cout << "Checking account: $" << balance << endl;
		else {
			cout << "Please pick A-D." << endl;
			continue;
		}
		balance = round(balance * 100) / 100;

		cout << "Would you like another transaction? (y/n) ";
		cin >> again;
	} while (again != 'n' && again != 'N');

	cout << "Have a great day!" << endl;
	return 0;
}
