// ConsoleApplication1.cpp
#include <iostream>
#include <cstdlib>
#include <ctime>
#include <string>
using namespace std;

void rules();
int draw();
void meter(int);
int player();
void compare(int, int);

int main()
{
	srand((unsigned)time(0));
	char cmd = 'p';
	rules();
	while (cmd != 'q' && cmd != 'Q')
	{
		int p = player();
		compare(p, draw() + 15);
		cout << "[P]lay another round or [Q]uit: ";
		if (!(cin >> cmd)) break;
	}
	system("pause");
	return 0;
}

// Prints the instructions
void rules()
{
	cout << "GRAY JACK" << endl << "Draw cards to push the arrow up to 21, but go past it and you bust." << endl;
	cout << "Whoever is closer, you or the CPU, wins the round." << endl << endl;
}

// Returns one card
int draw()
{
	return rand() % 10 + 1;
}

// Takes the points and draws an arrow under the bar
void meter(int pts)
{
	cout << "Points: " << pts << endl;
	cout << "0---------10---------21" << endl;
	cout << string(pts, ' ') << "^" << endl;
}

// Whole turn for the player, returns the points
int player()
{
	int a = draw();
	int b = draw();
	int pts = a + b;
	char c = ' ';
	cout << "Starting cards <" << a << "> <" << b << ">" << endl;
	meter(pts);
	while (pts < 21)
	{
		cout << "[D]raw or [K]eep: ";
		cin >> c;
		if (!cin || c == 'k' || c == 'K') break;
		if (c != 'd' && c != 'D') { cout << "Huh?" << endl; continue; }
		a = draw();
		pts += a;
		cout << "New card <" << a << ">" << endl;
		meter(pts);
	}
	return pts;
}

// Takes both scores and prints the winner
void compare(int p, int cpu)
{
	cout << "CPU points: " << cpu << endl;
	if (p > 21) cout << "You went over. Round goes to the CPU." << endl;
	else if (cpu > 21) cout << "CPU went over. Round goes to you." << endl;
	else if (p > cpu) cout << "Round goes to you." << endl;
	else if (p < cpu) cout << "Round goes to the CPU." << endl;
	else cout << "Dead even." << endl;
}
