// Tug of war against the computer
// Carlos Medina
#include <iostream>
#include <string>
using namespace std;

struct Row { int after0; int after1; };

int forecast(Row r, char prev)
{
   if (r.after0 < r.after1) return 0;
   if (r.after1 < r.after0) return 1;
   return prev == '0' ? 1 : 0;
}

int main()
{
   Row rows[8] = {};
   string h = "000";
   int knot = 10;
   char in;

   cout << "TUG OF WAR - Carlos Medina, CS 2 section B" << endl;
   cout << "Type 0 or 1. When the computer predicts you it pulls the knot its way." << endl;
   cout << "Type e to end." << endl;

   while (knot > 0 && knot < 20)
   {
      cout << endl << "0 or 1 --> ";
      cin >> in;
      if (in == 'e' || in == 'E') break;
      if (in != '0' && in != '1') { cout << "Huh?" << endl; continue; }

      int r = stoi(h, 0, 2);
      if (forecast(rows[r], h[2]) == in - '0') knot++;
      else knot--;
      if (in == '0') rows[r].after0++;
      else rows[r].after1++;
      h = h.substr(1) + in;

      cout << "YOU [=====================] CPU" << endl;
      cout << string(5 + knot, ' ') << "A" << endl;
   }
   if (knot == 0) cout << "You pulled the computer into the mud. You win!" << endl;
   if (knot == 20) cout << "Splash. Computer wins!" << endl;
   cout << "Done." << endl;
}
