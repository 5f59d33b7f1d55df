// Guessing game with a bar made of stars
// lab section B
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void stars(int l, int h)
{
    cout << "[";
    for (int i = 1; i <= 100; i++)
        cout << (i >= l && i <= h ? '*' : '_');
    cout << "]\n";
}

int main()
{
    srand(time(NULL));
    int num = rand() % 100 + 1;
    int l = 1, h = 100, in, counter = 0;

    stars(l, h);
    cout << "Enter guess: ";
    cin >> in;
    while (in != num)
    {
        counter++;
        if (in < 1 or in > 100)
            cout << "Out of bounds.\n";
        else if (in < l)
            cout << "Poor guess, you had that information already.\n";
        else if (in < num)
        {
            cout << "Too low!\n";
            l = in + 1;
        }
        else
        {
            cout << "Too high!\n";
            if (in <= h)
                h = in - 1;
        }
        stars(l, h);
        cout << "Enter guess: ";
        cin >> in;
    }
    cout << "That's it! You guessed it after " << counter;
    if (counter == 1)
        cout << " guess." << endl;
    else
        cout << " guesses." << endl;
}
