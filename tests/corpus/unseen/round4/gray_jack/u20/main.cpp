#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

int carta();
int mano(int a, int b);
void esito(int g, int b);
void regole();

int main() {
    srand(time(NULL));
    regole();
    char r;
    do {
        int g = mano(carta(), carta());
        esito(g, 15 + carta());
        cout << "Vuoi giocare ancora? (s/n) ";
        cin >> r;
    } while (cin && r == 's');
    system("PAUSE");
}
// stampa le regole
void regole() { cout << "Regole: avvicinati a 21 senza superarlo. Vince chi ha il punteggio piu alto.\n"; }
// restituisce una carta da 1 a 10
int carta() { return 1 + rand() % 10; }
// riceve due carte, restituisce il totale
int mano(int a, int b) {
    int t = a + b;
    char r = 's';
    cout << "Le tue carte: " << a << " e " << b << ", totale " << t << endl;
    while (t < 21 && r == 's') {
        cout << "Un'altra carta? (s/n) ";
        cin >> r;
        if (r == 's') { a = carta(); t += a; cout << "Carta: " << a << ", totale " << t << endl; }
    }
    return t;
}
// riceve i totali e stampa chi vince
void esito(int g, int b) {
    cout << "Il banco ha " << b << endl;
    if (b > 21) cout << "Il banco sballa. Hai vinto!\n";
    else if (g > 21) cout << "Hai sballato. Hai perso.\n";
    else if (g > b) cout << "Hai vinto!\n";
    else if (g == b) cout << "Pareggio.\n";
    else cout << "Hai perso.\n";
}
