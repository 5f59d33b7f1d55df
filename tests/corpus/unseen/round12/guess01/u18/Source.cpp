#include <iostream>
using namespace std;

int tbl[4][2];
int two_ago, one_ago;

int main()
{
	int score = 0;
	int user, comp;
	cout << "Rufus Eldercott" << endl << "Project 1, lab section B" << endl << endl;
	cout << "Input a 0 or a 1. If the computer guesses it you lose a point, else you get a point." << endl;
	cout << "Play until 10 or -10. Input -1 if your done." << endl;

	while (score >= -10 && score <= 10)
	{
		int r = two_ago * 2 + one_ago;
		if (tbl[r][0] < tbl[r][1])
			comp = 0;
		else if (tbl[r][0] > tbl[r][1])
			comp = 1;
		else
			comp = !one_ago;

		cout << "Input: ";
		cin >> user;
		if (user == -1)
		{
			cout << "Done." << endl;
			return 0;
		}
		tbl[r][user]++;
		two_ago = one_ago;
		one_ago = user;
		if (user == comp) score--;
		else score++;
		cout << "Computer guessed " << comp << endl;
		cout << "The score is" << score << endl;
	}
	if (score > 0) cout << "You won!!" << endl;
	else cout << "Computer won!!" << endl;
	return 0;
}
