#include <iostream>
#include <string>
#include <stdlib.h>
#include <time.h>

// make random card
int getRandom() {
    return std::rand() % 10 + 1;
}

// print rule of game
void showRule() {
    std::cout << "Rule: you take cards and must be near to 21, but not more than 21. Who is more near is win.\n";
}

// give two card, return summa
int giveCards() {
    int card = getRandom();
    int first = card;
    int second = card;
    std::cout << "You have cards " << first << " and " << second << ", summa " << first + second << "\n";
    return first + second;
}

// player take more cards, return summa
int takeMore(int summa) {
    std::string word;
    while (summa < 21) {
        std::cout << "Take more? yes/no\n";
        std::cin >> word;
        if (word != "yes") break;
        int card = getRandom();
        summa += card;
        std::cout << "You take " << card << ", summa " << summa << "\n";
    }
    return summa;
}

// say who is win
void showWinner(int man, int comp) {
    std::cout << "Computer have " << comp << "\n";
    if (man > 21) std::cout << "Too much. You are lose\n";
    else if (man > comp) std::cout << "You are win\n";
    else if (man == comp) std::cout << "Draw\n";
    else std::cout << "You are lose\n";
}

int main()
{
    srand(time(NULL));
    showRule();
    std::string word = "yes";
    while (word == "yes") {
        int man = takeMore(giveCards());
        showWinner(man, 15 + getRandom());
        std::cout << "Repeat game? yes/no\n";
        std::cin >> word;
    }
    return 0;
}
