// Rahul Iyer - Programming I - week 10
#include <iostream>
#include <map>
#include <string>
using namespace std;

int main()
{
    map<string, char> lastTime;   // what the player did last time after these 3
    string past = "000";
    int score = 0;
    char c;

    cout << "Week 10: a little Shannon machine, Rahul Iyer\n";
    cout << "You type 0 or 1 and the machine predicts. Star goes left for machine, right for you.\n";
    cout << "(t) show table   (r) reset score   (x) exit\n";

    while (score != 10 && score != -10 && cout << ": " && cin >> c)
    {
        if (c == 'x') return 0;
        if (c == 'r') score = 0;
        if (c == 't')
            for (auto e : lastTime) cout << e.first << " -> " << e.second << "\n";
        if (c != '0' && c != '1') continue;

        char p;
        if (lastTime.count(past)) p = lastTime[past];
        else p = past[2] == '1' ? '0' : '1';
        score += p == c ? -1 : +1;
        lastTime[past] = c;
        past.erase(0, 1);
        past += c;

        string under(21, ' ');
        under[score + 10] = '*';
        cout << "\n<---------0--------->\n" << under << "\n";
    }
    cout << (score < 0 ? "Machine wins" : "Player wins") << endl;
}
