// Guessing game with range display
// CS1 section B
#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
	srand(time(0));
	int goal = rand() % 100 + 1;
	int entry = -1, low = 0, high = 101, shots = 0;

	cout << "I picked something from 1 to 100.\n";
	while (entry != goal)
	{
		cout << "[" << string(low, '-') << string(high - low - 1, '*') << string(101 - high, '-') << "]\n";
		cout << "Take a shot: ";
		cin >> entry;
		shots++;
		if (entry < 0 || entry > 100)
			cout << "That is outside the range.\n";
		else if (entry < goal)
		{
			if (entry < low)
				cout << "Bad guess, you were already past that.\n";
			else
				low = entry;
			cout << "Try a bigger number.\n";
		}
		else if (entry > goal)
		{
			if (entry < high)
				high = entry;
			cout << "Try a smaller number.\n";
		}
	}
	cout << "Bullseye! You got it with " << shots;
	if (shots == 1)
		cout << " shot." << endl;
	else
		cout << " shots." << endl;
	system("PAUSE");
}
