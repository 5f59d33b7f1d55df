#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;
void rules(); int card(); int hits(int); void result(int, int);

int main()
{
	srand(time(0));
	rules();
	char again;
	do {
		int p = hits(card() + card());
		result(p, card() + 15);
		cout << "Deal again? (Y/N) ";
		cin >> again;
	} while (again == 'Y' || again == 'y');
	system("pause");
}
//instructions
void rules()
{
	cout << "How to play: you start with 2 cards, hit to add more.\nThe hand nearest 21 wins, over 21 busts.\n\n";
}
//returns a card
int card() { return 1 + rand() % 10; }
//takes starting points returns ending points
int hits(int p)
{
	char c = 'Y';
	cout << "Player points: " << p << endl;
	while (p < 21) {
		cout << "Hit? (Y/N) ";
		cin >> c;
		if (c != 'Y' && c != 'y') return p;
		p += card();
		cout << "Player points: " << p << endl;
	}
	return p;
}
//takes both and prints who won
void result(int p, int d)
{
	if (p == 21) { cout << "GRAY JACK!!! Automatic win\n"; return; }
	cout << "Dealer points: " << d << endl;
	if (p > 21) cout << "Player busts. Better luck next time\n";
	else if (d > 21 || d < p) cout << "Player wins\n";
	else if (d == p) cout << "Tie game\n";
	else cout << "Dealer wins\n";
}
