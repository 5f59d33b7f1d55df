// ConsoleApplication1.cpp : number guessing game with a bar of stars, assignment 4b
//

#include <iostream>
#include <string>
#include <stdlib.h>
#include <time.h>

int main()
{
    srand(time(0));
    int Secret = 1 + rand() % 100;
    int Low = 1, High = 100;
    int Wrong = 0;
    int Guess;

    std::cout << "Enter a guess: ";
    std::cin >> Guess;
    while (Guess != Secret)
    {
        Wrong++;
        if (Guess < 1 || Guess > 100)
        {
            std::cout << "ERROR - not in the range 1 to 100\n";
        }
        else if (Guess < Low || Guess > High)
        {
            std::cout << "BAD GUESS - stay inside the stars\n";
        }
        else if (Guess < Secret)
        {
            std::cout << "You are under. Guess higher\n";
            Low = Guess + 1;
        }
        else
        {
            std::cout << "You are over. Guess lower\n";
            High = Guess - 1;
        }
        std::cout << std::string(Low - 1, '.') << std::string(High - Low + 1, '*') << std::string(100 - High, '.') << "\n";
        std::cout << "Enter a guess: ";
        std::cin >> Guess;
    }
    std::cout << "Right! You did it in " << Wrong << " guesses.\n";
    system("PAUSE");
}
