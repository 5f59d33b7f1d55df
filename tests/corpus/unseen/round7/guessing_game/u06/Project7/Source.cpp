// CS 110 - Homework 7
// Picks a random number and lets the user guess at it until they match.

#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
	srand((unsigned)time(NULL));
	int randomNum = 1 + rand() % 100;
	int userNum;
	int counter = 0;

	cout << "I am holding a number between 1 and 100. What is it? ";
	cin >> userNum;

	while (userNum != randomNum)
	{
		if (userNum > randomNum)
		{
			cout << "You're too high. Once more: ";
		}
		else
		{
			cout << "You're too low. Once more: ";
		}
		cin >> userNum;
		counter++;
	}

	cout << "Awesome, you figured it out after " << counter << " guesses." << endl;
	system("pause");
	return 0;
}
