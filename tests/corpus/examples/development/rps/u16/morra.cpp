#include <iostream>
#include <string>
#include <cstdlib>
#include <ctime>
using namespace std;
int main() {
    srand(time(NULL));
    string mosse[] = {"sasso", "carta", "forbici"};
    int puntiG = 0, puntiC = 0;
    cout << "MORRA CINESE\n";
    while (puntiG < 3 && puntiC < 3) {
        string s;
        cout << "Scrivi sasso, carta o forbici: ";
        if (!(cin >> s)) return 0;
        int g = -1;
        for (int i = 0; i < 3; i++) if (s == mosse[i]) g = i;
        if (g < 0) { cout << "Mossa non valida, riprova.\n"; continue; }
        int c = rand() % 3;
        cout << "Il computer ha scelto " << mosse[c] << endl;
        if (g == c) cout << "Pareggio!\n";
        else if (g > c) { cout << "Hai vinto il turno!\n"; puntiG++; }
        else { cout << "Hai perso il turno!\n"; puntiC++; }
        cout << "Punteggio: tu " << puntiG << ", computer " << puntiC << "\n\n";
    }
    if (puntiG == 3) cout << "Complimenti, hai vinto la partita!\n";
    else cout << "Il computer vince la partita.\n";
}
