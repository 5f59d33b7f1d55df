#include <iostream>
#include <vector>
#include <algorithm>

// Exercise 9.2, Sofie Lund
int main() {
    std::vector<int> moves;
    int balance = 0;
    std::cout << "Exercise 9.2 (Sofie Lund)\n"
                 "Write 0 or 1. I bet on your favourite number. You pay me 1 kr when I am right,\n"
                 "and I pay you 1 kr when I am wrong. We stop at 10 kr. Other numbers end the program.\n";
    int x;
    std::cout << "Number: ";
    while (std::cin >> x) {
        if (x != 0 && x != 1) {
            std::cout << "Program ended by user.\n";
            break;
        }
        int n0 = std::count(moves.begin(), moves.end(), 0);
        int n1 = moves.size() - n0;
        int bet = n1 > n0 ? 1 : 0;
        moves.push_back(x);
        balance += bet == x ? -1 : 1;
        std::cout << "I bet on " << bet << ". Balance: " << balance << " kr\n";
        if (balance == 10) { std::cout << "You won the game.\n"; break; }
        if (balance == -10) { std::cout << "You lost the game.\n"; break; }
        std::cout << "Number: ";
    }
}
