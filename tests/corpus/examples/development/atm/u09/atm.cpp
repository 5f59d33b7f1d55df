#include <iostream>
#include <iomanip>
#include <string>
#include <cmath>

int main() {
    long long cents = 10000;
    std::string word;
    std::cout << std::fixed << std::setprecision(2);
    std::cout << "Simple cash machine\n";
    while (true) {
        std::cout << "What next? [deposit/withdraw/balance/exit]: ";
        if (!(std::cin >> word) || word == "exit") break;
        if (word == "balance") {
            std::cout << cents / 100.0 << " CHF\n";
        } else if (word == "deposit" || word == "withdraw") {
            double x;
            std::cout << "Sum: ";
            std::cin >> x;
            long long c = std::llround(x * 100);
            if (c <= 0) {
                std::cout << "Rejected, the sum has to be positive\n";
            } else if (word == "deposit") {
                cents += c;
                std::cout << "+" << x << " CHF\n";
            } else if (c < cents) {
                cents -= c;
                std::cout << "-" << x << " CHF\n";
            } else {
                std::cout << "Rejected, not enough money\n";
            }
        } else {
            std::cout << "I don't know \"" << word << "\"\n";
        }
    }
}
