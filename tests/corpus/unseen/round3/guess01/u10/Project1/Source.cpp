#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main()
{
	cout << "Program 1, A. Student, lab 10am" << endl;
	cout << "Enter 0 or 1 (-1 to give up). When I forecast it you go down 1, otherwise up 1. Ends at 10 or -10." << endl;
	vector<int> v(3, 0);
	int score = 0;
	while (score < 10 && score > -10)
	{
		int n = v.size(), lean = 0;
		for (int i = 3; i < n; i++)
			if (v[i-1] == v[n-1] && v[i-2] == v[n-2] && v[i-3] == v[n-3])
				lean += v[i] ? 1 : -1;
		int f = lean > 0 ? 1 : lean < 0 ? 0 : 1 - v[n-1];
		string s;
		cout << "? ";
		if (!(cin >> s) || s == "-1") { cout << "You gave up." << endl; return 0; }
		if (s != "0" && s != "1") continue;
		v.push_back(s == "1");
		score += v.back() == f ? -1 : 1;
		cout << "Your moves: ";
		for (int i = 3; i <= n; i++) cout << v[i];
		cout << "\nScore = " << score << endl;
	}
	cout << (score == 10 ? "Winner: you" : "Winner: computer") << endl;
	system("pause");
}
