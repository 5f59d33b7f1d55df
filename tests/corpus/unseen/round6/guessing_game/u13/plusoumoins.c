/* TP 3 - jeu du plus ou moins
   le joueur doit retrouver le nombre tire par l'ordinateur */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "bornes.h"

int main(void)
{
    int cache, essai = -1, coups = 0;

    srand(time(NULL));
    cache = rand() % MAXI + MINI;

    while (essai != cache)
    {
        printf("Votre proposition (%d-%d) ? ", MINI, MAXI);
        scanf("%d", &essai);
        coups++;
        if (essai < cache)
            printf("Trop petit !\n");
        else if (essai > cache)
            printf("Trop grand !\n");
    }
    printf("Bravo, gagne en %d coups.\n", coups);
    return 0;
}
