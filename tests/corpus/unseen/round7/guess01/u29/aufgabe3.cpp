// Übungsblatt 3, Gruppe 12
#include <iostream>
#include <string>
using namespace std;

void spiel()
{
    int folge[2][2] = {{0, 0}, {0, 0}};
    int vorher = 0, stand = 0;
    while (stand > -8 && stand < 8) {
        int tipp = 1 - vorher;
        if (folge[vorher][vorher] > folge[vorher][1 - vorher]) tipp = vorher;
        char z;
        cout << "Deine Zahl: ";
        if (!(cin >> z)) return;
        if (z != '0' && z != '1') {
            cout << "Ungültig!\n";
            continue;
        }
        int zahl = z - '0';
        stand += zahl == tipp ? -1 : 1;
        folge[vorher][zahl]++;
        vorher = zahl;
        cout << "Rechner [-------|-------] Mensch\n" << string(stand + 16, ' ') << "^\n";
    }
    cout << (stand > 0 ? "Du hast gewonnen!\n" : "Der Rechner hat gewonnen.\n");
}

int main()
{
    cout << "Gedankenleser\nWähle 0 oder 1. Errät der Rechner deine Zahl, wandert der Pfeil zu ihm.\n";
    char nochmal;
    do {
        spiel();
        nochmal = 'n';
        cout << "Noch eine Runde? (j/n) ";
        cin >> nochmal;
    } while (nochmal == 'j');
}
