// F. Student - learned maps off youtube so no 16 variables
#include <iostream>
#include <map>
#include <string>
using namespace std;

bool game()
{
	map<string, int> seen;
	string past = "000", word;
	int score = 0;
	while (score * score < 100)
	{
		int lean = seen[past + "1"] - seen[past + "0"];
		string guess = lean > 0 ? "1" : lean < 0 ? "0" : past[2] == '0' ? "1" : "0";
		cout << "last three: " << past << " | next? ";
		if (!(cin >> word) || word == "-1") return false;
		if (word != "0" && word != "1") { cout << "huh?\n"; continue; }
		score += (word == guess) ? -1 : 1;
		cout << (word == guess ? "  gotcha" : "  missed") << " (predicted " << guess << ")  score=" << score << endl;
		seen[past + word]++;
		past = past.substr(1) + word;
	}
	cout << (score < 0 ? "GAME OVER - the machine beat you" : "GAME OVER - you beat the machine") << endl;
	cout << "Rematch? (y/n) ";
	cin >> word;
	return word == "y" || word == "Y";
}

int main()
{
	cout << "MindReader v1.3 (Program 1)\nWritten by F. Student, Tuesday lab\n\n";
	cout << "Pick 0 or 1 every turn. If I predicted it you go down a point, otherwise up.\n";
	cout << "+10 and you win, -10 and I do. Enter -1 to leave.\n\n";
	while (game()) cout << "\nmemory wiped!\n";
	cout << "Closing MindReader." << endl;
}
