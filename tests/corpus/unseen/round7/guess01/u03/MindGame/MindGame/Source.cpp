#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

int main()
{
	string labels[8] = { "0 0 0","0 0 1","0 1 0","0 1 1","1 0 0","1 0 1","1 1 0","1 1 1" };
	int went0[8] = {}, went1[8] = {};
	string now = "0 0 0";
	int marker = 9;
	char key;

	cout << "MIND GAME" << endl;
	cout << "Press 0 or 1 and try to trick me. Move the star to the H side to win. q quits." << endl;

	while (marker > 0 && marker < 18)
	{
		int r = 0;
		while (labels[r] != now) r++;
		char mine;
		if (went0[r] > went1[r]) mine = '0';
		else if (went1[r] > went0[r]) mine = '1';
		else if (now[4] == '0') mine = '1';
		else mine = '0';

		cout << "Key: ";
		cin >> key;
		if (key == 'q') return 0;
		if (key == '0' || key == '1')
		{
			if (key == mine) marker--; else marker++;
			if (key == '0') went0[r]++; else went1[r]++;
			now = now.substr(2) + " " + key;

			cout << "last 3 | 0 | 1" << endl;
			for (int i = 0; i < 8; i++)
				cout << labels[i] << "  | " << went0[i] << " | " << went1[i] << endl;
			cout << "C--------|--------H" << endl;
			cout << string(marker, ' ') << "*" << endl;
		}
	}
	if (marker == 0) cout << "Computer won" << endl;
	else cout << "Human won" << endl;
	system("pause");
	return 0;
}
