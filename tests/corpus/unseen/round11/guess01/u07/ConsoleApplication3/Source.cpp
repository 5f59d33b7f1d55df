#include <iostream>
#include <cstdlib>
using namespace std;

int T[2][2][2][2];

int main()
{
	int m3 = 0, m2 = 0, m1 = 0, moves = 0, total = 0, u, c;
	cout << "Assignment One, written by Corwin Ashgrovel, section 004" << endl;
	cout << "How to play: choose 0 or 1. I lower the total if I predicted it and raise it if I did not." << endl;
	cout << "+10 is a win for you, -10 is a win for me, and -1 closes the game." << endl;
	while (true)
	{
		cout << endl << "last3 | 0  1" << endl;
		for (int i = 0; i < 2; i++)
			for (int j = 0; j < 2; j++)
				for (int k = 0; k < 2; k++)
					cout << i << " " << j << " " << k << " | " << T[i][j][k][0] << "  " << T[i][j][k][1] << endl;

		if (T[m3][m2][m1][0] > T[m3][m2][m1][1]) c = 0;
		else if (T[m3][m2][m1][0] < T[m3][m2][m1][1]) c = 1;
		else c = !m1;

		cout << "Choice? ";
		cin >> u;
		while (u > 1 || u < -1) { cout << "Only 0 or 1. Choice? "; cin >> u; }
		if (u == -1) { cout << "Closing." << endl; break; }
		total += (u == c ? -1 : 1);
		moves++;
		if (moves > 3)		// there is no real history before this
			T[m3][m2][m1][u]++;
		m3 = m2; m2 = m1; m1 = u;
		cout << "Total after " << moves << " moves: " << total << endl;
		if (total == -10) { cout << "I win!" << endl; break; }
		if (total == 10) { cout << "You win!" << endl; break; }
	}
	system("pause");
	return 0;
}
