#include <iostream>
#include <random>
#include <string>

std::string name(char c) {
    return c == 'r' ? "Rock" : c == 'p' ? "Paper" : "Scissors";
}
bool beats(char a, char b) {
    return (a == 'r' && b == 's') || (a == 's' && b == 'p') || (a == 'p' && b == 'r');
}

int main() {
    std::random_device rd;
    std::mt19937 gen(rd());
    std::uniform_int_distribution<int> dist(0, 2);
    int user = 0, ai = 0;
    std::cout << "***** ROCK PAPER SCISSORS *****\n";
    while (user < 3 && ai < 3) {
        std::cout << "r = Rock, p = Paper, s = Scissors\nPick: ";
        std::string line;
        if (!std::getline(std::cin, line)) return 0;
        if (line != "r" && line != "p" && line != "s") {
            std::cout << "Unrecognised pick.\n";
            continue;
        }
        char c = "rps"[dist(gen)];
        std::cout << "AI picked " << name(c) << " against your " << name(line[0]) << ".\nResult: ";
        if (beats(line[0], c)) { ++user; std::cout << "WIN\n"; }
        else if (beats(c, line[0])) { ++ai; std::cout << "LOSS\n"; }
        else std::cout << "DRAW\n";
        std::cout << "AI: " << ai << "/3   You: " << user << "/3\n\n";
    }
    std::cout << "The match goes to " << (user == 3 ? "you" : "the AI") << ".\n";
}
