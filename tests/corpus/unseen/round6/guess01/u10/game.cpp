#include <iostream>
using namespace std;
// Brandon Kim
// only looks at one move back, ran out of time for the rest

int main()
{
    int zz = 0, zo = 0, oz = 0, oo = 0;
    char before = '0', now, cpu;
    int score = 0;

    cout << "Brandon Kim's Guessing Machine (CPSC 120)\n";
    cout << "Press 0 or 1 then enter. I score when I guess it, you score when I don't. Q quits.\n";

    do
    {
        if (before == '0')
        {
            if (zz > zo) cpu = '0';
            else cpu = '1';
        }
        else
        {
            if (oo > oz) cpu = '1';
            else cpu = '0';
        }
        cout << "Go: ";
        cin >> now;
        switch (now)
        {
        case 'q':
        case 'Q':
            cout << "Quitter!\n";
            return 0;
        case '0':
            if (before == '0') zz++; else oz++;
            break;
        case '1':
            if (before == '0') zo++; else oo++;
            break;
        default:
            cout << "Bad key\n";
            continue;
        }
        if (cpu == now) score--; else score++;
        before = now;
        cout << "Current score is\n" << score << "\n";
    } while (score > -10 && score < 10);

    cout << "GAME OVER\n";
    return 0;
}
