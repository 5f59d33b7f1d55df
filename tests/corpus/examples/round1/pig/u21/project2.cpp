#include <iostream>
#include <cstdlib>
#include <ctime>

struct Side { const char *name; int score; };

int main() {
    std::srand(std::time(nullptr));
    Side u{"You", 0}, c{"The computer", 0};
    Side *now = &u;
    int round = 1;
    for (;;) {
        if (now == &u) std::cout << "\n### Round " << round++ << " ###\n";
        int held = 0;
        for (;;) {
            int pips = std::rand() % 6 + 1;
            std::cout << now->name << " rolled a " << pips << "!\n";
            if (pips == 1) { std::cout << now->name << " lost " << held << " points from this turn.\n"; break; }
            held += pips;
            char k = 'r';
            if (now == &c) { if (held >= 20 || c.score + held >= 50) k = 'b'; }
            else do {
                std::cout << "Turn total is " << held << ". (r)oll again or (b)ank? ";
                if (!(std::cin >> k)) return 0;
            } while (k != 'r' && k != 'b');
            if (k == 'b') { now->score += held; std::cout << now->name << " banked " << held << ".\n"; break; }
        }
        std::cout << "Computer: " << c.score << "   You: " << u.score << "\n";
        if (now->score >= 50) break;
        now = (now == &u) ? &c : &u;
    }
    std::cout << now->name << " won the game!\n";
}
