#include <iostream>
#include <array>
using namespace std;

class Game {
public:
  array<int,40> log{};   // should be plenty
  int n = 0, score = 0;
  int a = 0, b = 0, c = 0;
  int freq[2][2][2][2] = {};
  int think() {
    int d = freq[a][b][c][1] - freq[a][b][c][0];
    return d == 0 ? !c : d > 0;
  }
  void play(int m) {
    int t = think();
    log.at(n++) = m;
    freq[a][b][c][m]++;
    a = b; b = c; c = m;
    if (t == m) score--; else score++;
    cout << "Computer said " << t << " -- score = " << score << endl;
  }
};

int main() {
  Game g;
  cout << "Prog1 (qmd22, Tuesday 4pm lab)\nKeep the computer from guessing your 0 or 1. It scores -1 for a match, you score +1 otherwise. Ten ends it.\n";
  int m;
  do {
    cout << "Enter move, -1 to quit: ";
    cin >> m;
    if (m == 0 || m == 1) g.play(m);
  } while (m != -1 && g.score != 10 && g.score != -10);
  if (g.score == 10) cout << "Player wins\n";
  if (g.score == -10) cout << "Computer wins\n";
  cout << "Your moves were ";
  for (int i = 0; i < g.n; i++) cout << g.log[i];
  cout << "\nBye\n";
}
