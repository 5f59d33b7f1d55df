#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define TARGET 3

int main(void) {
    const char *item[] = {"ROCK", "PAPER", "SCISSORS"};
    int table[3][3] = {{0, -1, 1}, {1, 0, -1}, {-1, 1, 0}};
    int again = 1;
    srand(time(NULL));
    while (again == 1) {
        int w = 0, l = 0, a, b;
        while (w < TARGET && l < TARGET) {
            do {
                printf("(1-Rock 2-Paper 3-Scissors): ");
                scanf("%d", &a);
                if (a < 1 || a > 3) printf("Out of range.\n");
            } while (a < 1 || a > 3);
            b = (int)(3.0 * rand() / (RAND_MAX + 1.0));
            printf("(you) %s x %s (computer)\n", item[a - 1], item[b]);
            switch (table[a - 1][b]) {
                case 1: w++; printf("You win the round"); break;
                case -1: l++; printf("You lose the round"); break;
                default: printf("Drawn round");
            }
            printf(" [you %d, computer %d]\n", w, l);
        }
        printf("%s won the match %d-%d.\n", w > l ? "You" : "Computer", w > l ? w : l, w > l ? l : w);
        printf("Another match? 1=yes 0=no: ");
        scanf("%d", &again);
    }
    return 0;
}
