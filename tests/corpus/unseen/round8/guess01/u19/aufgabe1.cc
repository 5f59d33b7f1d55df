#include <iostream>
#include <map>
#include <string>

std::map<std::string, int> haeufigkeit;

int main() {
    std::string verlauf = "000", eingabe;
    int stand = 0;

    std::cout << "Aufgabe 1 – Null oder Eins\nAutor: fwend3, Übungsgruppe Do 14 Uhr\n\n"
                 "Anleitung: Gib 0 oder 1 ein. Errät der Rechner die Zahl, gibt es einen Minuspunkt,\n"
                 "sonst einen Pluspunkt. Bei +10 gewinnst du, bei -10 der Rechner. Abbruch mit -1.\n";

    while (true) {
        std::string tipp;
        int n = haeufigkeit[verlauf + "0"], e = haeufigkeit[verlauf + "1"];
        if (n > e) tipp = "0";
        else if (e > n) tipp = "1";
        else tipp = verlauf.back() == '0' ? "1" : "0";

        std::cout << "\nDeine Zahl: ";
        if (!std::getline(std::cin, eingabe)) return 0;
        if (eingabe == "-1") { std::cout << "Abgebrochen. Tschüss!\n"; break; }
        if (eingabe != "0" and eingabe != "1") { std::cout << "Ungültig.\n"; continue; }

        haeufigkeit[verlauf + eingabe]++;
        verlauf = verlauf.substr(1) + eingabe;
        stand = stand + (tipp == eingabe ? -1 : +1);
        std::cout << "Punktestand: " << stand << " (Tipp des Rechners: " << tipp << ")\n";

        if (stand == 10)  { std::cout << "Glückwunsch, du hast gewonnen!\n"; break; }
        if (stand == -10) { std::cout << "Der Rechner hat gewonnen.\n"; break; }
    }
    std::cout << "Zum Beenden Enter drücken...";
    std::cin.get();
}
