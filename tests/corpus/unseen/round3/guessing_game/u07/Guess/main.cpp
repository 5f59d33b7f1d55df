// A. Student
// High low game w/ text bar
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(0));
    int num = rand() % 100 + 1, g = 0, n = 0, a = 1, b = 100;
    cout << "Im thinking of something from 1 to 100\n";
    while (g != num)
    {
        cout << "1 ";
        for (int i = 1; i <= 100; i += 2)
            cout << (i + 1 >= a && i <= b ? '=' : '_');
        cout << " 100\nGuess #" << n + 1 << ": ";
        cin >> g;
        if (g < 1 || g > 100)
        {
            cout << "Not a valid number.\n";
            continue;
        }
        n++;
        if (g < a || g > b)
            cout << "That one was eliminated already.\n";
        else if (g > num)
        {
            cout << "Lower!\n";
            b = g - 1;
        }
        else if (g < num)
        {
            cout << "Higher!\n";
            a = g + 1;
        }
    }
    cout << num << " is right! " << n << (n == 1 ? " attempt" : " attempts") << endl;
    system("PAUSE");
}
