// Marisol Vega
// CIS 22A  Lab 6
// Random number game. Keeps asking until the user finds the number.

#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
	char again = 'y';
	srand(time(0));

	while (again == 'y' || again == 'Y')
	{
		int target = rand() % 100 + 1;
		int entry = 0, tally = 0;
		cout << "I am hiding a number from 1 to 100." << endl;

		while (entry != target)
		{
			cout << "Your pick? ";
			cin >> entry;
			tally++;

			if (entry < 1 || entry > 100)
				cout << "Invalid pick, stay between 1 and 100." << endl;
			else if (entry > target)
				cout << "Too high, pick again." << endl;
			else if (entry < target)
				cout << "Too low, pick again." << endl;
		}
		cout << "\nCongratulations, you found it!" << endl;
		cout << "Number of guesses: " << tally << endl;
		cout << "Another round (y/n)? ";
		cin >> again;
	}
	system("pause");
	return 0;
}

/* OUTPUT
I am hiding a number from 1 to 100.
Your pick? 50
Too low, pick again.
Your pick? 62

Congratulations, you found it!
Number of guesses: 2
Another round (y/n)? n
*/
