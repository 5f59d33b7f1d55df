/* Lab 4b, guess the number. Sample run (bar shortened):

   [##########]
   > 50
   too small
   [-----#####]
   > 20
   pointless, you eliminated that before
   [-----#####]
   > 77
   gg ez, you got it. 3 shots
*/
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

char bar[101];

void wipe(int a, int b){
   for (; a <= b; a++) bar[a-1] = '-';
}

int main(){
   srand(time(NULL));
   int z = rand() % 100 + 1, q = -1, shots = 0;
   for (int i = 0; i < 100; i++) bar[i] = '#';
   cout << "guess my number (1..100)" << endl;
   while (q != z){
      cout << "[";
      for (int i = 0; i <= 100; i++) cout << bar[i];
      cout << "]\n> ";
      cin >> q;
      shots++;
      if (q < 1 or q > 100) cout << "illegal number\n";
      else if (bar[q-1] == '-') cout << "pointless, you eliminated that before\n";
      else if (q < z) { cout << "too small\n"; wipe(1, q); }
      else if (q > z) { cout << "too large\n"; wipe(q, 100); }
   }
   cout << "gg ez, you got it. " << shots << " shot";
   if (shots != 1) cout << "s";
   cout << endl;
}
