#include <iostream>
#include <string>
#include <cstdlib>
#include <windows.h>
using namespace std;

string history = "000";

// looks back over everything typed so far
int timesSeen(string pattern)
{
	int n = 0;
	for (int i = 0; i + 4 <= (int)history.length(); i++)
		if (history.substr(i, 4) == pattern)
			n++;
	return n;
}

int main()
{
	int score = 0, round = 1;
	cout << "Mind Reader - F. Student - CS 141 section 3" << endl;
	cout << "Choose 0 or 1 each round. You gain a point for fooling me and drop one if you can't." << endl;
	cout << "Ten up and you win, ten down and I do. Enter -1 to give up." << endl;
	while (score < 10 && score > -10)
	{
		string last = history.substr(history.length() - 3);
		int diff = timesSeen(last + "1") - timesSeen(last + "0");
		string guess = last[2] == '0' ? "1" : "0";
		if (diff > 0) guess = "1";
		if (diff < 0) guess = "0";
		cout << endl << "Round " << round << ", thinking..." << endl;
		Sleep(500);
		string answer;
		cout << "Your choice --> ";
		cin >> answer;
		if (answer == "-1") { cout << "Game abandoned." << endl; break; }
		if (answer != "0" && answer != "1") { cout << "That is not allowed." << endl; continue; }
		history += answer;
		score += answer == guess ? -1 : 1;
		cout << "I predicted " << guess << " [score " << score << "/10]" << endl;
		round++;
	}
	if (score == 10) cout << "Congratulations, you outsmarted the computer." << endl;
	if (score == -10) cout << "You were outsmarted by the computer." << endl;
	system("pause");
	return 0;
}
