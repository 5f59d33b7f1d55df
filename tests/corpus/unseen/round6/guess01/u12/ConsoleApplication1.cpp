// ConsoleApplication1.cpp : This file contains the 'main' function.
// Greg Sandoval

#include <iostream>
#include <cstdlib>
using namespace std;

const int LIMIT = 10;
int History[8][2];

int GetRow(int First, int Second, int Third)
{
	return First * 4 + Second * 2 + Third;
}

void PrintScale(int Score)
{
	cout << "-10 -9 -8 -7 -6 -5 -4 -3 -2 -1  0  1  2  3  4  5  6  7  8  9 10" << endl;
	for (int i = 0; i < (Score + 10) * 3 + 2; i++)
		cout << " ";
	cout << "^" << endl;
}

int main()
{
	int First = 0, Second = 0, Third = 0, Score = 0, Entry, Guess;

	cout << "***** Greg Sandoval - Lab 8 - Beat The PC *****" << endl;
	cout << "The PC guesses your next number. Positive is good for you, negative is good for the PC." << endl;

	while (Score <= LIMIT && Score >= -LIMIT)
	{
		int Row = GetRow(First, Second, Third);
		Guess = Third;
		if (History[Row][0] > History[Row][1]) Guess = 0;
		if (History[Row][1] > History[Row][0]) Guess = 1;

		cout << "Enter 0 or 1 (2 to exit): ";
		cin >> Entry;
		if (Entry == 2) exit(0);
		if (Entry != 0) Entry = 1;

		if (Entry == Guess) Score--;
		else Score++;
		History[Row][Entry]++;
		First = Second;
		Second = Third;
		Third = Entry;
		PrintScale(Score);
	}
	if (Score > 0) cout << "You beat the PC!" << endl;
	else cout << "The PC beat you!" << endl;
	system("PAUSE");
}
