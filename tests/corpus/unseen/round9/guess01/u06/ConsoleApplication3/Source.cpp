#include <iostream>
#include <iomanip>
#include <cstdlib>
using namespace std;

int after0[8], after1[8];

int main() {
	cout << "Dov Ferrantine - Lab F 9:00 - Mind Reader" << endl;
	cout << "I bet on your next digit. Right costs you a point, wrong earns you one." << endl
		<< "First side to pull the total 10 away from zero takes it." << endl;
	cout << "Commands: 0, 1, t (table), f (toggle peek), x or -1 (exit)" << endl;
	int h = 0, total = 0, moveNo = 1;
	bool peek = false, done = false;
	char ch;
	while (!done) {
		int bet = (h % 2 == 0);
		if (after0[h] > after1[h]) bet = 0;
		if (after0[h] < after1[h]) bet = 1;
		if (peek) cout << "(psst, betting on " << bet << ")" << endl;
		cout << "Move " << moveNo << " >> ";
		cin >> ch;
		switch (ch) {
		case '-':
			cin >> ch; //eat the 1
		case 'x': case 'X':
			cout << "Quitter!" << endl;
			done = true;
			break;
		case 'f': peek = !peek; break;
		case 't':
			for (int r = 0; r < 8; r++) cout << r / 4 << r / 2 % 2 << r % 2 << setw(4) << after0[r] << setw(4) << after1[r] << endl;
			break;
		case '0': case '1':
			if (ch - 48 == bet) total--; else total++;
			if (ch == '0') after0[h]++; else after1[h]++;
			h = (h * 2 + ch - 48) % 8;
			moveNo++;
			cout << "      Total ....... " << showpos << total << noshowpos << endl;
			if (total == 10) { cout << "Okay okay, you got me. You win." << endl; done = true; }
			if (total == -10) { cout << "Too predictable. I win!" << endl; done = true; }
			break;
		default: cout << "huh?" << endl;
		}
	}
	system("PAUSE");
}
