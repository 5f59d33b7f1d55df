#include <stdio.h>
#include <stdlib.h>
#include "colors.h"

struct row { int zero, one; } table[8];
int m3, m2, m1, score;

void dump() {
    for (int i = 0; i < 8; i++)
        printf("  %d%d%d | %2d %2d\n", i / 4, i / 2 % 2, i % 2, table[i].zero, table[i].one);
}

int main() {
    char line[80];
    int n = 0;
    printf("J. Student | CS141 | Program #1 | Lab Tue 3pm\n");
    printf("Outguess me: enter 0 or 1. Match: score down. No match: score up.\n");
    printf("Ends at -10 (my win) or 10 (yours). t = peek at my table, -1 = quit\n");
    while (score > -10 && score < 10) {
        struct row *r = &table[4 * m3 + 2 * m2 + m1];
        int fc = r->zero > r->one ? 0 : r->one > r->zero ? 1 : !m1;
        printf("\033[2J\033[H" + (n % 15 == 14 ? 0 : 7)); // clears now and then, from stackoverflow
        printf("Score: %s%d" OFF "   move? ", score < 0 ? RED : GRN, score);
        if (!fgets(line, 80, stdin)) break;
        if (line[0] == 't') { dump(); continue; }
        if (atoi(line) == -1) { printf("Quitting, bye.\n"); return 0; }
        if (line[0] != '0' && line[0] != '1') continue;
        int in = line[0] - '0';
        if (in) r->one++; else r->zero++;
        score += in == fc ? -1 : 1;
        printf("forecast was %d\n", fc);
        m3 = m2; m2 = m1; m1 = in;
        n++;
    }
    printf("Final score: %d after %d moves\n", score, n);
    if (score == 10) printf(GRN "YOU WIN\n" OFF);
    if (score == -10) printf(RED "YOU LOSE\n" OFF);
    printf("what I learned about you:\n");
    dump();
}
