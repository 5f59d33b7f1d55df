#include <iostream>
#include <ctime>
#include <cstdlib>

using namespace std;

int main()
{
    srand(time(nullptr));
    int best = 999;
    for (;;) {
        int s = 1 + rand() % 100;
        int k = 0, v;
        cout << "== New number ready (1..100), Ctrl+C to stop ==\n";
        do {
            cout << "? ";
            cin >> v;
            k++;
            if (v < s) cout << "Go up\n";
            if (v > s) cout << "Go down\n";
        } while (v != s);
        if (k < best) best = k;
        cout << "Solved in " << k << " moves. Record: " << best << "\n\n";
    }
}
