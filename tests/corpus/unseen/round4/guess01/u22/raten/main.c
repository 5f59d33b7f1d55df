// Stufe 3
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int tab[4][2];
int vorletzter, letzter, punkte;

int main()
{
    int zug, tipp;
    srand(time(NULL));
    printf("Programm 1: Null oder Eins\nAutor: V. Student\nLabor: Mittwoch 14 Uhr\n\n");
    printf("Anleitung: Gib 0 oder 1 ein. Errät der Computer die Zahl, gibt es einen Punkt Abzug,\n");
    printf("sonst einen dazu. Bei 10 gewinnst du, bei -10 der Computer. -1 beendet das Spiel.\n");
    while (punkte < 10 || punkte > -10) {
        int z = 2 * vorletzter + letzter;
        if (tab[z][0] > tab[z][1]) tipp = 0;
        else if (tab[z][0] < tab[z][1]) tipp = 1;
        else tipp = letzter;

        printf("Deine Zahl: ");
        if (scanf("%d", &zug) < 1 || zug == -1) {
            printf("Tschüss!\n");
            return 0;
        }
        if (zug != 0 && zug != 1) continue;
        tab[z][zug]++;
        vorletzter = letzter;
        letzter = zug;
        if (zug == tipp) punkte--; else punkte++;
        printf("Mein Tipp war %d. Punktestand: %d\n", tipp, punkte);
    }
    if (punkte == 10) printf("Du hast gewonnen!\n");
    else printf("Der Computer hat gewonnen!\n");
    return 0;
}
