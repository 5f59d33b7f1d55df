// S. Student, stage 4 using functions so there are no globals
#include <iostream>
#include <vector>
using namespace std;

int predict(vector<int> table, int a, int b, int c) {
    int i = a*8 + b*4 + c*2;
    if (table[i] > table[i+1]) return 0;
    else if (table[i] < table[i+1]) return 1;
    else return 1 - c;
}

void learn(vector<int> table, int a, int b, int c, int d) {
    table[a*8 + b*4 + c*2 + d]++;
}

int main() {
    vector<int> table(16, 0);
    int a = 0, b = 0, c = 0, d, score = 0;
    cout << "=== Beat The Bot ===\nmade by S. Student for CS 141, Thursday lab\n";
    cout << "Enter 0 or 1. The bot takes a point from you if it predicted that,\n";
    cout << "or gives you one if not. 10 is a win, -10 is a loss, -1 exits.\n";
    while (true) {
        int p = predict(table, a, b, c);
        cout << "You: ";
        cin >> d;
        if (d == -1) { cout << "Bot says bye\n"; break; }
        cout << "Bot: " << p << "\n";
        if (p == d) score--; else score++;
        cout << "Score: " << score << "\n\n";
        learn(table, a, b, c, d);
        a = b; b = c; c = d;
        if (score == 10) { cout << "You defeated the bot\n"; break; }
        if (score == -10) { cout << "The bot wins\n"; break; }
    }
    return 0;
}
