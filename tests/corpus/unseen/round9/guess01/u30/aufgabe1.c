#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define WAHR 1

short tabelle[2][8];
int z1, z2, z3;
float stand = 0;

int main(int argc, char** argv) {
    int eingabe, tipp, runde = 0, zeile;
    srand((unsigned) time(0));
    printf("Aufgabe 1 von Wiebke Tarnfeld, Übungsgruppe Do 14 Uhr\n\n");
    printf("Anleitung: Gib 0 oder 1 ein. Rät der Rechner richtig, gibt es einen Minuspunkt,\n"
           "sonst einen Pluspunkt. Bei -10 gewinnt der Rechner, bei 10 du. Abbruch mit -1.\n\n");
    while (WAHR) {
        zeile = z1 + z2 + z2 + 4 * z3;
        if (runde == 0) { tipp = rand() % 2; }
        else if (tabelle[0][zeile] == tabelle[1][zeile]) { tipp = z1 ? 0 : 1; }
        else { tipp = tabelle[0][zeile] > tabelle[1][zeile] ? 0 : 1; };

        printf("Deine Zahl: "); fflush(stdout);
        scanf("%d", &eingabe); getchar();
        if (eingabe == -1) { printf("Tschüss!\n"); break; }
        if (!(eingabe == 0 || eingabe == 1)) { printf("Ungültig!\n"); continue; }
        runde++;
        tabelle[eingabe][zeile]++;
        z3 = z2; z2 = z1; z1 = eingabe;
        if (tipp == eingabe) stand--; else stand++;
        printf("Runde | Du | Rechner | Punktestand\n%5d | %2d | %7d | %6.1f\n\n", runde, eingabe, tipp, stand);
        if (stand >= 10) { printf("Du hast gewonnen :)\n"); break; }
        if (stand <= -10) { printf("Der Rechner hat gewonnen :(\n"); break; }
    }
    return (EXIT_SUCCESS);
}
