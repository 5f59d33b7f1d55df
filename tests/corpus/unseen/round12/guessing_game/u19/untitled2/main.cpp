#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int main()
{
    srand(time(NULL));
    int liczba = rand() % 100 + 1;
    int strzal, proby = 0;
    int dol = 1, gora = 100;

    cout << "Number is from 1 to 100. Write your guesses." << endl;
    cin >> strzal;
    while (strzal != liczba) {
        proby++;
        if (strzal < 1 or strzal > 100) {
            cout << "Error, such number is not allowed" << endl;
        } else if (strzal < dol) {
            cout << "Bad guess, it was already excluded" << endl;
        } else if (strzal < liczba) {
            cout << "Too little" << endl;
            dol = strzal + 1;
        } else {
            cout << "Too much" << endl;
            if (strzal <= gora) gora = strzal - 1;
        }
        cout << "<" << string(dol - 1, '_') << string(gora - dol + 1, '#') << string(100 - gora, '_') << ">" << endl;
        cin >> strzal;
    }
    cout << "You guessed it in " << proby << " tries" << endl;
    return 0;
}
