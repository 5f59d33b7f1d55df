#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;
int main()
{
	srand((unsigned)time(0));
	string things[3] = { "rock", "scissors", "paper" };
	int p1 = 0, p2 = 0;
	char k;
	cout << "First to 3 wins!" << endl;
	while (p1 < 3 || p2 < 3)
	{
		cout << "a) rock\nb) scissors\nc) paper\nSelection: ";
		if (!(cin >> k)) return 0;
		if (k < 'a' || k > 'c') { cout << "ERROR: choose a, b or c" << endl; cin.ignore(100, '\n'); continue; }
		int u = k - 'a', c = rand() % 3;
		cout << "Opponent used " << things[c] << "!" << endl;
		if (u == c) cout << "Tie round." << endl;
		else if ((u + 1) % 3 == c) { cout << "Player wins the round." << endl; p1++; }
		else { cout << "Opponent wins the round." << endl; p2++; }
		cout << "Player score: " << p1 << endl << "Opponent score: " << p2 << endl << endl;
	}
	if (p1 > p2) cout << "Player wins the match." << endl;
	else cout << "Opponent wins the match." << endl;
	system("pause");
}
