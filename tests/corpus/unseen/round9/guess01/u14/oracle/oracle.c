#include <stdio.h>
#include <unistd.h>
#include "colors.h"

int lean[8];  /* above zero = more ones, below = more zeros */

int main(void)
{
    unsigned bits = 0;
    int score = 0, streak = 0, best = 0, n, vision;

    slow(CYAN "★ THE ORACLE ★" OFF "  by Zephy Tallowin (lab Mon 4pm)");
    slow("Offer a 0 or a 1. If the oracle foresaw it you lose a point, otherwise you gain one.\nEscape at +10, perish at -10, flee with -1.");
    while (score < LIMIT && score > -LIMIT) {
        vision = lean[bits] > 0 ? 1 : lean[bits] < 0 ? 0 : !(bits & 1);
        printf("The oracle is thinking...\n"); fflush(stdout);
        usleep(100000);
        printf("Your offering » ");
        if (scanf("%d", &n) != 1 || n == -1) { puts("You flee the temple."); return 0; }
        if (n > 1 || n < 0) { puts("The oracle frowns."); continue; }
        if (n == vision) { score--; streak = 0; printf(RED "✗ foreseen" OFF); }
        else { score++; if (++streak > best) best = streak; printf(GREEN "✓ fooled it" OFF); }
        printf("   streak %d │ best streak %d │ score %s%d" OFF "/10\n", streak, best, score < 0 ? RED : GREEN, score);
        lean[bits] += n ? 1 : -1;
        bits = (bits << 1 | n) & 7;
    }
    slow(score > 0 ? GREEN "Victory is yours, mortal." OFF : RED "You have been defeated by the oracle." OFF);
    return 0;
}
