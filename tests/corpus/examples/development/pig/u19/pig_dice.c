#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
int score[2];
const char *who[2] = {"Player", "CPU"};

int playTurn(int p) {
    int total = 0, n = 0;
    char w[32];
    for (;;) {
        int v = rand() % 60 / 10 + 1;
        printf("%s roll #%d: %d\n", who[p], ++n, v);
        if (v == 1) { printf("\033[31mBUSTED\033[0m\n"); return 0; }
        total += v;
        if (score[p] + total >= 50) return total;
        if (p == 1) {
            usleep(150000);
            if (total >= 20) return total;
        } else {
            do {
                printf("Turn total %d. hit or stay? ", total);
                if (scanf("%31s", w) != 1) exit(0);
            } while (strcmp(w, "hit") && strcmp(w, "stay"));
            if (!strcmp(w, "stay")) return total;
        }
    }
}
int main(void) {
    int p = 1;
    srand(time(NULL));
    printf("  ^..^\n ( oo )  PIG\n  ,,,,\n");
    do {
        p = !p;
        int got = playTurn(p);
        printf("%s: %d + %d = %d\n", who[p], score[p], got, score[p] + got);
        score[p] += got;
        printf("Standings -> Player %d, CPU %d\n\n", score[0], score[1]);
    } while (score[p] < 50);
    printf("%s reached 50 first and wins.\n", who[p]);
    return 0;
}
