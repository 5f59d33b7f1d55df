#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

void meter(int pos) {
	cout << "-10       0        +10\n";
	cout << " |.........|.........|\n ";
	for (int i = -10; i < pos; i++) cout << ' ';
	cout << "^\n";
}

int main() {
	int t[2][2][2][2] = {};
	int p1 = 0, p2 = 0, p3 = 0, count = 0, pos = 0;
	bool debug = false;
	char key;

	cout << "Mei-Ling Chou   Project 3   Binary Psychic\n";
	cout << "Enter 0 or 1. Fool the psychic and the marker goes right, get caught and it goes left.\n";
	cout << "Commands: d = toggle debug, q = quit\n";
	meter(pos);

	while (abs(pos) < 9) {
		int g;
		if (t[p3][p2][p1][0] == t[p3][p2][p1][1]) g = !p1;
		else g = t[p3][p2][p1][1] > t[p3][p2][p1][0];
		if (debug) cout << "[psychic thinks " << g << "]\n";

		cout << "Move: ";
		cin >> key;
		if (key == 'q') return 0;
		else if (key == 'd') debug = !debug;
		else if (key == '0' || key == '1') {
			int v = key - 48;
			pos += (v == g) ? -1 : 1;
			if (count >= 3) t[p3][p2][p1][v]++;
			p3 = p2; p2 = p1; p1 = v;
			count++;
			meter(pos);
		}
	}
	if (pos > 0) cout << "Congratulations, you win!\n";
	else cout << "Sorry, you lose!\n";
	system("pause");
	return 0;
}
