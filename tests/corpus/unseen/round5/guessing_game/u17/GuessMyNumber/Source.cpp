// Guess My Number
// Small console game, practice with loops

#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
	srand(static_cast<unsigned int>(time(0)));
	char again = 'y';
	while (again == 'y' || again == 'Y')
	{
		int secret = rand() % 100 + 1;
		int tries = 0, guess;
		cout << "\tGuess My Number\n\n";
		do
		{
			cout << "Enter a guess: ";
			cin >> guess;
			++tries;
			if (guess > secret)
				cout << "Too high!\n\n";
			else if (guess < secret)
				cout << "Too low!\n\n";
			else
				cout << "\nSpot on! You got there in " << tries << " guesses!\n";
		} while (guess != secret);
		cout << "Would you like to go again (Y/N)? ";
		cin >> again;
	}
	system("pause");
	return 0;
}
