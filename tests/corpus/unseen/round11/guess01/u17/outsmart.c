#include <stdio.h>
#include <stdlib.h>

int tally[8][2];
int lead;

int main(void)
{
    int level, row = 0, mine, yours;

    printf("OUTSMART ME      Evander Loskiel, elosk2\n\n");
    printf("You enter 0 or 1 and I try to have the same. Same: score - 1. Not same: score + 1.\n");
    printf("Reach 10 and you win, reach -10 and I do. -1 is quit.\n\n");
    printf("Difficulty\n  1) Normal\n  2) Practice (same opponent, but explains itself after each move)\nSelect: ");
    scanf("%d", &level);
    if (level == -1) { printf("Quit.\n"); return 0; }

    do {
        if (tally[row][0] > tally[row][1])      mine = 0;
        else if (tally[row][0] < tally[row][1]) mine = 1;
        else                                    mine = row % 2 == 0;

        printf("0 or 1? ");
        scanf("%d", &yours);
        if (yours == -1) { printf("Quit.\n"); return 0; }
        if (yours < 0 || yours > 1) { printf("That is out of range.\n"); continue; }
        if (mine == yours) lead--; else lead++;
        printf("I had %d. Score %d (you need %d more, I need %d more)\n", mine, lead, 10 - lead, 10 + lead);
        if (level == 2)
            printf("   because in this spot you had played %d zeros and %d ones\n", tally[row][0], tally[row][1]);
        tally[row][yours]++;
        row = row % 4 * 2 + yours;
    } while (lead != 10 && lead != -10);

    puts(lead == 10 ? "Well played, you got me." : "Better luck next time.");
    return 0;
}
