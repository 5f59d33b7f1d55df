#include <stdio.h>
#include <unistd.h>
#include "colors.h"

char title[24] = "~ THE PSYCHIC ~";

int main() {
    int i, pick, vision, score = 0;
    for (i = 0; i < 24; i++) printf("%c", title[i]);
    printf("\ncreated by Zinnia Pellowick for lab section 2\n");
    printf("Think of 0 or 1. If I sense it the score sinks, otherwise it climbs.\n");
    printf("Climb to %d to win, sink to -%d and you lose. (-1 = run away)\n", GOAL, GOAL);
    printf("Warming up the crystal ball...\n");
    sleep(2);
    while (1) {
        int *m = memory[A][B][C];
        if (m[0] != m[1]) vision = m[0] < m[1];
        else vision = C ^ 1;
        printf("What are you thinking of? ");
        fflush(stdout);
        scanf("%d", &pick);
        if (pick == -1) { printf("Coward!\n"); break; }
        if (pick != 0 && pick != 1) { printf("\aThe spirits only know 0 and 1\n"); continue; }
        usleep(20000);
        if (pick == vision) printf(RED "I sensed that." OFF " score: " RED "%d" OFF "\n", --score);
        else printf(GRN "The ball was cloudy." OFF " score: " GRN "%d" OFF "\n", ++score);
        m[pick]++;
        A = B; B = C; C = pick;
        if (score >= GOAL) { printf(GRN "Your mind is unreadable. Victory!\n" OFF); break; }
        if (score <= -GOAL) { printf(RED "I read you like a book. Defeat!\n" OFF); break; }
    }
    return 0;
}
