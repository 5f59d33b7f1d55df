#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;

class Brain
{
public:
	vector<int> balance;
	int first, second, third;
	Brain() { balance.resize(8); first = second = third = 0; }
	int spot() { return first * 4 + second * 2 + third; }
	int predict()
	{
		if (balance[spot()] > 0) return 1;
		if (balance[spot()] < 0) return 0;
		return 1 - third;
	}
	void remember(int m)
	{
		if (m == 1) balance[spot()]++; else balance[spot()]--;
		first = second; second = third; third = m;
	}
};

int main()
{
	Brain brain;
	int score = 0, entry;
	cout << "Program 1   Author: cbellam3   Lab: Wednesday 5pm" << endl << endl;
	cout << "Directions: keep entering 0 or 1 and try not to be predictable. The score falls when the" << endl;
	cout << "computer predicts you and climbs when it can't. 10 is a win for you and -10 is a loss. (-1 exits)" << endl;
	while (score < 10 && score > -10)
	{
		int p = brain.predict();
		cout << endl << "Please enter your number: ";
		cin >> entry;
		if (entry == -1) { cout << "Now exiting." << endl; return 0; }
		brain.remember(entry);
		p == entry ? score-- : score++;
		cout << "The computer predicted " << p << " and you entered " << entry << "." << endl;
		cout << "The score is " << score << "." << endl;
	}
	if (score <= 10)
		cout << "The computer wins. Better luck next time!" << endl;
	else
		cout << "You win!" << endl;
	system("pause");
	return 0;
}
