// ConsoleApplication3.cpp
// Yara Bellweather-Finch

#include <iostream>
#include <vector>
#include <cstdlib>

class Guesser
{
public:
    std::vector<int> moves{ 0, 0, 0 };

    // look back through everything for the same 3 moves
    int next()
    {
        int n = moves.size(), votes[2] = { 0, 0 };
        for (int i = 3; i < n; i++)
            if (moves[i - 3] == moves[n - 3] && moves[i - 2] == moves[n - 2] && moves[i - 1] == moves[n - 1])
                votes[moves[i]]++;
        if (votes[0] == votes[1]) return 1 - moves.back();
        return votes[1] > votes[0];
    }
};

int main()
{
    Guesser g;
    int right = 0, wrong = 0, v = 0;
    std::cout << "Yara Bellweather-Finch, Program 1, Lab 5\n\n"
        << "Select 0 or 1 and see whether the computer knew. The net score is your points minus its points.\n"
        << "A net score of 10 wins it for you and -10 wins it for the computer. Select -1 to finish.\n\n";

    while (std::abs(wrong - right) != 10)
    {
        int f = g.next();
        std::cout << "Selection? ";
        std::cin >> v;
        if (v == -1) break;
        if (v != 0 && v != 1) { std::cout << "Out of range\n"; continue; }
        (v == f ? right : wrong)++;
        g.moves.push_back(v);
        std::cout << "You: " << wrong << "  Computer: " << right << "  Net score: " << wrong - right << "\n";
    }

    if (v == -1) std::cout << "Finished without a winner.\n";
    else if (wrong > right) std::cout << "Winner: You\n";
    else std::cout << "Winner: Computer\n";

    std::cout << "Hit Enter to close the window";
    std::cin.ignore(100, '\n');
    std::cin.get();
}
