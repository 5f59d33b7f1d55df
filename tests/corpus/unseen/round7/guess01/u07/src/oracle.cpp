#include <iostream>
#include <vector>

class Oracle {
public:
    Oracle() : count(8, std::vector<int>(2, 0)), state(0) {}
    int predict() {
        if (count[state][0] == count[state][1]) return (state & 1) ^ 1;
        return count[state][1] > count[state][0];
    }
    void update(int b) {
        count[state][b]++;
        state = ((state << 1) | b) & 7;
    }
private:
    std::vector<std::vector<int> > count;
    int state;
};

int main() {
    Oracle o;
    int pos = 0;
    char c;
    std::cout << "The Oracle, made by tinkermoth for Intro Programming\n";
    std::cout << "Give a 0 or 1. Each time the oracle foresees it you slip toward -10,\neach time it fails you climb toward +10. Enter e to end.\n";
    while (pos > -10 && pos < 10) {
        int p = o.predict();
        std::cout << "? ";
        if (!(std::cin >> c) || c == 'e') return 0;
        if (c < '0' || c > '1') { std::cout << "huh?\n"; continue; }
        if (p == c - '0') pos--; else pos++;
        o.update(c - '0');
        std::cout << "-10       0       +10\n=====================\n";
        for (int i = -10; i < pos; i++) std::cout << ' ';
        std::cout << "^\n";
    }
    if (pos == 10) std::cout << "The computer wins.\n";
    else std::cout << "You win!\n";
    return 0;
}
