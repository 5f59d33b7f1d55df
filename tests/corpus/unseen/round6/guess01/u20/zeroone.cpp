#include <iostream>
#include <string>
using namespace std;

// counts how often pat shows up in all
int howMany(string all, string pat)
{
	int c = 0;
	for (int i = 0; i + 4 <= (int)all.length(); i++)
		if (all.substr(i, 4) == pat)
			c++;
	return c;
}

int main()
{
	string all = "";
	int score = 0, num;
	cout << "Pattern Finder by Luka Petrovic (IT 101)" << endl;
	cout << "Give 0 or 1, I try to know it before. My point is minus, your point is plus. First to 10. Give -1 for finish." << endl;

	while (score != 10 || score != -10)
	{
		int my = 0;
		if (all.length() >= 3)
		{
			string end = all.substr(all.length() - 3);
			int a = howMany(all, end + "0");
			int b = howMany(all, end + "1");
			if (b > a || (a == b && end[2] == '0'))
				my = 1;
		}
		cout << "Give number: ";
		cin >> num;
		if (num == -1)
			break;
		if (num == 0) all += "0";
		else if (num == 1) all += "1";
		else continue;
		if (my == num) score--;
		else score++;
		cout << "Result now " << score << endl;
	}
	if (score >= 10) cout << "You are winner." << endl;
	else if (score <= -10) cout << "I am winner." << endl;
	cout << "Finish, goodbye." << endl;
	return 0;
}
