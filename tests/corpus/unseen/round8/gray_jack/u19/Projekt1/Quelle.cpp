#include <iostream>
#include <string>
#include <stdlib.h>
#include <time.h>
using std::cout; using std::cin;

// zieht eine Karte (1..10)
int karte() { return (rand() % 10) + 1; }

// zeigt das Menue, Rueckgabe = Auswahl
int menue()
{
	int w = 3;
	cout << "\n[1] Play a game\n[2] Show rules\n[3] Exit\nYour selection: ";
	cin >> w;
	return w;
}

// Regeln ausgeben
void regeln()
{
	cout << "You become two cards with 1 to 10 points and can take further ones.\nWho is nearer on 21 wins. With more than 21 you have lost.\n";
}

// Spieler ist dran, Rueckgabe = Punkte
int spieler(int k1, int k2)
{
	int punkte = k1 + k2;
	cout << "Your cards: " << k1 << " and " << k2 << " (" << punkte << " points)\n";
	while (punkte < 21)
	{
		std::string a;
		cout << "[1] Take a card  [2] Hold : ";
		cin >> a;
		if (a != "1") break;
		int k = karte();
		punkte += k;
		cout << "New card: " << k << " (" << punkte << " points)\n";
	}
	return punkte;
}

// vergleicht Spieler s mit Bank b und gibt den Sieger aus
void auswertung(int s, int b)
{
	cout << "Bank: " << b << " points\n";
	if (s > 21) cout << "Too much! The bank has won.\n";
	else if (b > 21) cout << "The bank has too much! You have won.\n";
	else if (s > b) cout << "You have won.\n";
	else if (s == b) cout << "Equal points, it is a draw.\n";
	else cout << "The bank has won.\n";
}

int main()
{
	srand((unsigned)time(0));
	int w;
	while ((w = menue()) != 3 && cin)
	{
		if (w == 2) regeln();
		if (w == 1) {
			int s = spieler(karte(), karte());
			auswertung(s, 15 + karte());
		}
	}
	system("PAUSE");
}
