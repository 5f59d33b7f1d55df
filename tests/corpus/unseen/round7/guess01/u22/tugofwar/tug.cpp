#include <iostream>
#include <array>

struct Game {
    std::array<std::array<int, 2>, 8> next{};
    int a = 0, b = 0, c = 0;
    int rope = 0;
};

static void show(const Game& g)
{
    std::cout << "Score:\n-10  -5   0    5    10\n+----+----+----+----+\n";
    std::cout.width(g.rope + 11);
    std::cout << '^' << '\n';
}

int main()
{
    Game g;
    std::cout << "Tug of War\nAuthor: pebblecode (COMP 110, section 3)\n\n"
                 "How to play: enter 0 or 1. If the computer predicted it, the rope moves\n"
                 "toward -10, if not toward 10. Any other number ends the game.\n\n";
    show(g);
    for (;;) {
        auto& row = g.next[g.a * 4 + g.b * 2 + g.c];
        int expected = row[0] == row[1] ? !g.c : row[1] > row[0];
        int pull = 2;
        std::cout << "Your pull: ";
        std::cin >> pull;
        if (!std::cin || (pull != 0 && pull != 1)) {
            std::cout << "You let go of the rope. Goodbye!\n";
            break;
        }
        ++row[pull];
        g.a = g.b; g.b = g.c; g.c = pull;
        g.rope += pull == expected ? -1 : 1;
        show(g);
        if (g.rope == 10)  { std::cout << "You won the tug of war!\n"; break; }
        if (g.rope == -10) { std::cout << "The computer won the tug of war.\n"; break; }
    }
}
