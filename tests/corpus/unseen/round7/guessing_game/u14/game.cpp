/* Internship task 1 - console number guessing with three levels.
   The level decides how many chances the player gets. */
#include <iostream>
#include <cstdlib>
#include <ctime>

int main() {
    std::srand(std::time(nullptr));
    int level, chances;

    std::cout << "======= GUESS MASTER =======\n";
    std::cout << "1) Easy\n2) Medium\n3) Hard\nSelect level: ";
    std::cin >> level;
    switch (level) {
        case 1: chances = 10; break;
        case 2: chances = 7; break;
        default: chances = 5;
    }

    int secret = std::rand() % 100 + 1;
    for (int i = 1; i <= chances; i++) {
        int g;
        std::cout << "\nGuess (1-100): ";
        std::cin >> g;
        if (g == secret) {
            std::cout << "\033[32mYOU WON in " << i << " attempts!\033[0m\n";
            return 0;
        }
        if (g < 1 || g > 100) {
            std::cout << "\033[31mPlease keep it between 1 and 100.\033[0m\n";
        } else if (g < secret) {
            std::cout << "\033[33mYour guess is lower than the secret.\033[0m\n";
        } else {
            std::cout << "\033[33mYour guess is higher than the secret.\033[0m\n";
        }
        std::cout << chances - i << " chances left\n";
    }
    std::cout << "Game over. The secret was " << secret << "\n";
}
