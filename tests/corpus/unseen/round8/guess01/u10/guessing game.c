/*
 * 0/1 game
 * Uses structs because I took AP CS
 */
#include <stdio.h>
#include <stdbool.h>

typedef struct { int low; int high; } Row;

Row rows[8];
int lastThree[3] = {0, 0, 0};

Row *currentRow(void)
{
    return &rows[lastThree[0] + 2 * lastThree[1] + 4 * lastThree[2]];
}

int main(int argc, char **argv)
{
    int score = 0, round = 0, choice;
    bool done = false;

    printf("Project One | author gsandh8 | lab Th 4:00\n\n");
    printf("Each round I predict your bit (0/1). A hit is -1, a miss is +1.\nFirst side to ten takes the match. Entering -1 aborts.\n");

    while (!done) {
        Row *r = currentRow();
        int bit;
        if (r->low > r->high)
            bit = 0;
        else if (r->high > r->low)
            bit = 1;
        else
            bit = lastThree[0];   // tie, go off the last move

        printf("\n[Round %02d] bit: ", ++round);
        if (scanf("%d", &choice) != 1 || choice == -1) {
            printf("Aborted.\n");
            return 1;
        }
        if (choice) r->high++; else r->low++;
        for (int i = 2; i > 0; i--) lastThree[i] = lastThree[i - 1];
        lastThree[0] = choice != 0;

        score += bit == choice ? -1 : 1;
        printf("%s (predicted %d) [score %d]\n", bit == choice ? "HIT" : "MISS", bit, score);
        done = score == 10 || score == -10;
    }
    printf("Match goes to the %s.\n", score > 0 ? "human" : "computer");
    return 0;
}
