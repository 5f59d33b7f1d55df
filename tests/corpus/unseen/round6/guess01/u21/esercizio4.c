#include <stdio.h>
#include <stdlib.h>
#define MAX 40

/* Matteo Greco - esercizio 4 */
int main()
{
    int mosse[MAX], tab[2][2][2] = {0};
    int t, prev, punti = 0;

    printf("Esercizio 4 - Matteo Greco\n");
    printf("Inserisci 0 oppure 1: se indovino perdi un punto, altrimenti ne guadagni uno.\n");
    printf("Si vince a +10, si perde a -10.\n");

    for (t = 0; t < MAX && abs(punti) < 10; t++) {
        if (t < 2)
            prev = rand() % 2;
        else {
            int *r = tab[mosse[t-2]][mosse[t-1]];
            if (r[0] == r[1]) prev = 1 - mosse[t-1];
            else prev = r[1] > r[0];
        }
        do {
            printf("Mossa %d: ", t + 1);
            scanf("%d", &mosse[t]);
        } while (mosse[t] != 0 && mosse[t] != 1);

        if (t >= 2) tab[mosse[t-2]][mosse[t-1]][mosse[t]]++;
        if (prev == mosse[t]) punti--;
        else punti++;
        printf("Punteggio: %d\n", punti);
    }
    if (punti > 0) printf("Hai vinto!\n");
    else printf("Ho vinto io!\n");
    return 0;
}
