// ConsoleApplication3.cpp
// no table variables, I just go back through the list and count, comes out the same

#include <iostream>
#include <vector>
#include <iomanip>

std::vector<int> all = { 0, 0, 0 };

int Forecast()
{
    size_t n = all.size();
    int votes[2] = { 0, 0 };
    for (size_t i = 3; i < n; i++)
        if (all[i - 3] == all[n - 3] && all[i - 2] == all[n - 2] && all[i - 1] == all[n - 1])
            votes[all[i]]++;
    if (votes[0] > votes[1]) return 0;
    if (votes[1] > votes[0]) return 1;
    return all.back() ? 0 : 1;
}

int main()
{
    std::cout << "Assignment 1 | uke19 | Lab: Wednesday 9:00\n";
    std::cout << "The PC predicts each digit before you type it. Its hits subtract from the score and its misses add.\nThe limits are -10 (PC) and +10 (you).\n\n";
    std::cout << "Keep typing 0 or 1, one per line (-1 to finish):\n";
    std::cout << "  Round   You    PC  Score\n";
    int score = 0, v;
    int pc = Forecast();
    while (std::cin >> v && v != -1)
    {
        if (v < 0 || v > 1) continue;
        score += v == pc ? -1 : +1;
        all.push_back(v);
        std::cout << std::setw(7) << all.size() - 3 << std::setw(6) << v << std::setw(6) << pc << std::setw(7) << score << std::endl;
        if (score == 10 || score == -10) break;
        pc = Forecast();
    }
    if (score == 10) std::cout << "Victory is yours.\n";
    else if (score == -10) std::cout << "The PC won this one.\n";
    else std::cout << "Finished without a result.\n";
    std::cout << "Press Enter to close...";
    std::cin.ignore(100, '\n');
    std::cin.get();
}
