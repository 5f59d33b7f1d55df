#include <iostream>
#include <random>
#include <string>
using namespace std;
int main() {
    random_device rd;
    mt19937 g(rd());
    uniform_int_distribution<int> tarning(1, 6);
    int poang[2] = {0, 0}, tur = 0;
    string namn[2] = {"Du", "Datorn"};
    cout << "Välkommen till Gris! Först till 50 vinner.\n";
    while (true) {
        int summa = 0;
        while (true) {
            int t = tarning(g);
            cout << namn[tur] << " slog " << t << ".\n";
            if (t == 1) { cout << "Otur! Omgångens poäng försvinner.\n"; summa = 0; break; }
            summa += t;
            cout << "Summa denna omgång: " << summa << "\n";
            if (poang[tur] + summa >= 50) break;
            if (tur == 1) { if (summa >= 20) break; continue; }
            string s;
            do {
                cout << "Vill du (k)asta igen eller (s)tanna? ";
                if (!(cin >> s)) return 0;
            } while (s != "k" && s != "s");
            if (s == "s") break;
        }
        if (summa) cout << namn[tur] << " stannar.\n";
        poang[tur] += summa;
        cout << "Ställning: Du " << poang[0] << ", Datorn " << poang[1] << "\n\n";
        if (poang[tur] >= 50) break;
        tur = 1 - tur;
    }
    cout << namn[tur] << " vann spelet!\n";
}
