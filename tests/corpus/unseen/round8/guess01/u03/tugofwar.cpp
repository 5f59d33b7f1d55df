#include <iostream>
#include <string>
using namespace std;

int seen[2][2][2][2];
int a = 0, b = 0, c = 0;
int rope = 0;

void draw()
{
  cout << "\nCPU -10       -5         0         5        10 YOU\n";
  cout << "     |---------|---------|---------|---------|\n";
  cout << "     ";
  for (int i = -10; i < rope; i++) cout << "  ";
  cout << "^\n";
}

int think()
{
  if (seen[a][b][c][0] == seen[a][b][c][1]) return !c;
  return seen[a][b][c][1] > seen[a][b][c][0];
}

int main()
{
  cout << "~~ TUG OF WAR ~~   Program 1, written by yfenn3 (Mon 2pm lab)\n"
       << "Enter 0s and 1s. When I see it coming the marker slides left, when I don't it slides right.\n"
       << "Pull it to your end to win.\n"
       << "Commands: t = peek at my table, x or -1 = exit\n";
  char ch;
  draw();
  while (rope > -10 && rope < 10)
  {
    int f = think();
    cout << "move? ";
    cin >> ch;
    ch = tolower(ch);
    if (ch == 'x' || ch == '-') { cout << "Dropping the rope. Later!" << endl; return 0; }
    if (ch == 't')
    {
      for (int r = 0; r < 8; r++)
        cout << r/4 << r/2%2 << r%2 << "  " << seen[r/4][r/2%2][r%2][0] << " " << seen[r/4][r/2%2][r%2][1] << endl;
      continue;
    }
    if (ch != '0' && ch != '1') { cout << "huh\n"; continue; }
    int n = ch - 48;
    rope += (n == f) ? -1 : 1;
    seen[a][b][c][n]++;
    a = b; b = c; c = n;
    draw();
  }
  if (rope == 10) cout << "You beat me, gg" << endl;
  else cout << "I beat you, gg" << endl;
}
