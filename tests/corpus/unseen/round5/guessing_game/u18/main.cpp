#include <iostream>
#include <stdlib.h>
#include <time.h>

using namespace std;

int liczba, strzal, proby=0;

int main()
{
    cout << "Pomyslalem liczbe 1..100" << endl;
    srand(time(NULL));
    liczba = rand()%100+1;

    while(strzal!=liczba)
    {
        proby++;
        cout << "Zgadnij jaka: ";
        cin >> strzal;
        if(strzal==liczba)
            cout << "Brawo! Wygrywasz po " << proby << " probach" << endl;
        else if(strzal<liczba)
            cout << "Za malo" << endl;
        else
            cout << "Za duzo" << endl;
    }
    return 0;
}
