#include <iostream>
#include <conio.h>
#include <stdlib.h>
#include <time.h>
using namespace std;

int main()
{
    srand(time(0));
    int a = rand() % 100 + 1;
    int b = 0;
    cout<<"GUESS THE NUMBER 1-100"<<endl;
    while (a != b)
    {
        cin>>b;
        if (b > a)
            cout<<"too big"<<endl;
        if (b < a)
            cout<<"too small"<<endl;
    }
    cout<<"You are right, the number is "<<a<<endl;
    getch();
}
