#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

class Match {
public:
    int human = 0, cpu = 0;
    bool over() { return human == 3 || cpu == 3; }
    void play(int h) {
        const char* t[] = {"Rock", "Paper", "Scissors"};
        int c = rand() % 3;
        cout << "Human plays " << t[h] << "\nCPU plays " << t[c] << "\n";
        if (h == c) cout << "=> Draw\n";
        else if ((c + 1) % 3 == h) { human++; cout << "=> Human wins\n"; }
        else { cpu++; cout << "=> CPU wins\n"; }
        cout << "+-------+-----+\n| Human | CPU |\n|   " << human << "   |  " << cpu << "  |\n+-------+-----+\n";
    }
};

int main() {
    srand(time(nullptr));
    Match m;
    while (!m.over()) {
        cout << "a) Rock\nb) Paper\nc) Scissors\nq) Give up\n? ";
        string k;
        cin >> k;
        if (k == "q") { cout << "Bye.\n"; return 0; }
        if (k == "a" || k == "b" || k == "c") m.play(k[0] - 'a');
        else cout << "No such option.\n";
    }
    cout << (m.human == 3 ? "Human" : "CPU") << " wins the match!\n";
}
