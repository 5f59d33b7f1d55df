#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    const char *namen[] = {"Schere", "Stein", "Papier"};
    int spieler = 0, rechner = 0, wahl, zufall;
    srand(time(NULL));
    printf("Schere, Stein, Papier - wer zuerst 3 Runden gewinnt, siegt.\n");
    do {
        printf("\nSchere (1), Stein (2) oder Papier (3)? ");
        if (scanf("%d", &wahl) != 1) return 1;
        if (wahl < 1 || wahl > 3) {
            printf("Ungültige Eingabe!\n");
            continue;
        }
        zufall = rand() % 3 + 1;
        printf("Der Rechner hat %s gewählt.\n", namen[zufall - 1]);
        switch ((wahl - zufall + 3) % 3) {
        case 0: printf("Unentschieden.\n"); break;
        case 1: printf("Die Runde geht an dich.\n"); spieler++; break;
        case 2: printf("Die Runde geht an den Rechner.\n"); rechner++; break;
        }
        printf("Spielstand: Du %d : %d Rechner\n", spieler, rechner);
    } while (spieler < 3 && rechner < 3);
    if (spieler == 3) printf("Du hast das Spiel gewonnen!\n");
    else printf("Du hast das Spiel leider verloren.\n");
    return 0;
}
