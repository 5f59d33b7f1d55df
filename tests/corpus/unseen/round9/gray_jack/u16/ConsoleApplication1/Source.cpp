#include <iostream>
#include <iomanip>
#include <stdlib.h>
#include <time.h>
using namespace std;

void banner();
int newCard();
int startHand();
int hitLoop(int);
int judge(int, int);
void board(int, int[]);

// driver
int main()
{
	srand((unsigned)time(NULL));
	int tally[3] = { 0,0,0 };
	char key = 'p';
	banner();
	while (tolower(key) != 'q')
	{
		int hand = hitLoop(startHand());
		board(judge(hand, 15 + newCard()), tally);
		cout << "(P)lay again or (Q)uit: ";
		cin >> key;
	}
	system("PAUSE");
	return 0;
}

// Pre: none   Post: title and rules are on screen
void banner()
{
	char title[10] = "GRAY JACK";
	for (int i = 0; i < 10; i++) cout << title[i] << ' ';
	cout << "\nRULES: Draw cards (1-10) toward 21. Past 21 is a bust. Best hand left standing wins.\n";
}

// Post: returns 1..10
int newCard() { return 1 + rand() % 10; }

// Post: returns the sum of two cards
int startHand()
{
	int l = newCard(), r = newCard();
	cout << "\nCards........" << setw(3) << l << setw(3) << r << "\nYour hand...." << setw(3) << l + r << endl;
	return l + r;
}

// Pre: h is the hand   Post: returns the finished hand
int hitLoop(int h)
{
	char key;
	while (h < 21)
	{
		cout << "(H)it or (S)tand: ";
		cin >> key;
		key = toupper(key);
		if (key == 'S') break;
		if (key != 'H') { cout << "INVALID\n"; continue; }
		int c = newCard();
		h += c;
		cout << "Card........." << setw(3) << c << "\nYour hand...." << setw(3) << h << endl;
	}
	return h;
}

// Pre: two hands   Post: returns 0 win 1 loss 2 tie
int judge(int h, int d)
{
	cout << "Dealer hand.." << setw(3) << d << endl;
	if (h > 21) return 1;
	if (d > 21) return 0;
	return h > d ? 0 : h < d ? 1 : 2;
}

// Pre: r from judge   Post: result and record printed
void board(int r, int t[])
{
	const char* word[] = { "WIN", "LOSS", "TIE" };
	t[r]++;
	cout << "Your result.. " << word[r] << "\nWins: " << t[0] << "  Losses: " << t[1] << "  Ties: " << t[2] << endl;
}
