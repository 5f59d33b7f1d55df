// T. Student - my AI is basically unbeatable
#include <iostream>
#include <vector>
int main()
{
    std::vector<std::vector<int>> t(8, std::vector<int>(2));
    int a = 0, b = 0, c = 0, score = 0;
    std::cout << "Program 1 by T. Student, Friday 2pm lab\n"
              << "Give me 0 or 1. When my AI forecasts it, you drop a point, otherwise you gain one.\n"
              << "Reach 10 to win; at -10 the AI wins. -1 to rage quit.\n";
    while (true) {
        int in;
        std::cout << "The AI is thinking... done. Input: ";
        std::cin >> in;
        if (in == -1) { std::cout << "Rage quit detected.\n"; break; }
        if (in != 0 and in != 1) continue;

        // update table
        int row = 4 * a + 2 * b + c;
        t[row][in]++;

        // forecast
        int ai;
        if (t[row][0] > t[row][1]) ai = 0;
        else if (t[row][0] < t[row][1]) ai = 1;
        else ai = not c;

        a = b; b = c; c = in;
        if (ai == in) --score; else ++score;
        std::cout << "AI forecast: " << ai << " / Score: " << score << '\n';
        if (score == -10) { std::cout << "The AI wins.\n"; break; }
        if (score == 10) { std::cout << "You win?! How\n"; break; }
    }
}
