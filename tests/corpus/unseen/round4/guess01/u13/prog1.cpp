#include <bits/stdc++.h>
using namespace std;
#define ll long long
#define say cout <<

class Brain {
public:
    ll cnt[8][2] = {};
    int h = 0;
    int think() {
        if (cnt[h][0] == cnt[h][1]) return 1 - h % 2;
        return cnt[h][1] > cnt[h][0];
    }
    void remember(int v) { h = (h << 1 | v) & 7; }
    void learn(int v) { cnt[h][v]++; }
};

int main() {
    say "Program 1 :: M. Student :: lab 2\n";
    say "enter 0/1 each turn, bot predicts it. bot right -> -1, bot wrong -> +1, game to +-10, -1 to exit\n";
    Brain b;
    int sc = 0, v;
    while (abs(sc) != 10) {
        int p = b.think();
        say "? ";
        cin >> v;
        if (v < 0) { say "gg\n"; return 0; }
        if (v > 1) continue;
        b.remember(v);
        b.learn(v);
        p == v ? sc-- : sc++;
        say "bot: " << p << " score: " << sc << "\n";
    }
    say (sc > 0 ? "player wins" : "bot wins") << endl;
}
