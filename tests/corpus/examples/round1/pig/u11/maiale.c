#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int g = 0, c = 0, parziale, dado;
    char r;
    srand(time(NULL));
    while (g < 50 && c < 50) {
        printf("\nTocca a te\n");
        parziale = 0;
        do {
            dado = rand() % 6 + 1;
            printf("Hai tirato %d\n", dado);
            if (dado == 1) { printf("Turno perso!\n"); parziale = 0; break; }
            parziale += dado;
            printf("Totale del turno: %d\nVuoi tirare ancora? (s/n) ", parziale);
            scanf(" %c", &r);
        } while (r == 's');
        g += parziale;
        printf("Punteggio: tu %d, computer %d\n", g, c);
        if (g >= 50) break;
        printf("\nTocca al computer\n");
        parziale = 0;
        do {
            dado = rand() % 6 + 1;
            printf("Il computer ha tirato %d\n", dado);
            if (dado == 1) { printf("Turno perso!\n"); break; }
            parziale += dado;
        } while (parziale < 20 && c + parziale < 50);
        c += parziale;
        printf("Punteggio: tu %d, computer %d\n", g, c);
    }
    if (g >= 50) printf("Hai vinto!\n"); else printf("Ha vinto il computer!\n");
    return 0;
}
