#include <iostream>
#include <string>
#include <deque>
using namespace std;

class Opponent {
public:
    deque<int> q{0,0,0};
    int n[8][2] = {};
    int* row() { return n[q[0]*4 + q[1]*2 + q[2]]; }
    int guess() {
        if (row()[0] == row()[1]) return 1 - q.back();
        return row()[0] > row()[1] ? 0 : 1;
    }
    void see(int m) { row()[m]++; q.pop_front(); q.push_back(m); }
};

int main()
{
    string s;
    Opponent o;
    int score = 0, best = 0;
    cout << "Welcome to Predictor! (c) Leofric Sandovane, Thursday lab\n\n";
    cout << "I lock in a guess and you answer 0 or 1. You lose a point when we agree and\ngain one when we don't. First to ten, plus for you and minus for me. -1 quits.\n\n";
    cout << "Press ENTER when you are ready to start...";
    getline(cin, s);
    while (score < 10 && score > -10) {
        int g = o.guess();
        cout << "\nGuess locked in. Your answer: ";
        if (!getline(cin, s)) return 0;
        if (s == "-1") { cout << "Come back soon!\n"; return 0; }
        if (s != "0" && s != "1") { cout << "Please use 0 or 1.\n"; continue; }
        int m = stoi(s);
        cout << "And my guess was... " << g << "!\n";
        score += g == m ? -1 : 1;
        if (score > best) best = score;
        o.see(m);
        cout << "Best score so far: " << best << "   Score now: " << score << "\n";
    }
    cout << (score == 10 ? "\n*** YOU WIN ***\n" : "\n*** YOU LOSE ***\n");
}
