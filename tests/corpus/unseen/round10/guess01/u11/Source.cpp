#include <iostream>
#include <map>
#include <string>
using namespace std;
int main()
{
	map<string, int> z, o;
	char p1 = '0', p2 = '0', p3 = '0', key, guess;
	int score = 0;
	cout << "Binary Duel by tmu3 - CS lab B - program 1" << endl;
	cout << "Press 0 or 1. I guess right you go down, I guess wrong you go up. Q to quit." << endl << endl;
	while (score >= -10 && score <= 10)
	{
		string k = string() + p3 + p2 + p1;
		if (z[k] > o[k]) guess = '0';
		else if (z[k] < o[k]) guess = '1';
		else if (p1 == '1') guess = '0';
		else guess = '1';
		cout << "0/1/Q: ";
		cin >> key;
		if (key == 'Q' || key == 'q') return 0;
		if (key == '0') z[k]++;
		else if (key == '1') o[k]++;
		else { cout << "bad key" << endl; continue; }
		if (key == guess) score--;
		else score++;
		p3 = p2; p2 = p1; p1 = key;
		cout << "SCORE " << score << endl;
	}
	cout << "Game over" << endl;
	return 0;
}
