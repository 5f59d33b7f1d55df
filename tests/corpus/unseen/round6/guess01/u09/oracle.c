/*
 * oracle.c  -  Niamh Doyle, CS1010 practical 7
 */
#include <stdio.h>

#define GOAL 10

static int lean[8];   /* +1 for each 1 that followed, -1 for each 0 */

void draw(int where)
{
    int i;
    printf("oracle  ");
    for (i = -GOAL; i <= GOAL; i++)
        putchar(i % 5 == 0 ? '|' : '-');
    printf("  you\n        ");
    for (i = -GOAL; i < where; i++)
        putchar(' ');
    printf("^\n");
}

int main(void)
{
    int hist = 0, played = 0, where = 0, bit, guess;

    puts("THE ORACLE, practical 7, Niamh Doyle");
    puts("Give me zeros and ones, one at a time. The marker slides to my side when");
    puts("I foresee your digit and to yours when I don't. Ten steps wins. (-1 gives up)");
    draw(where);

    while (where != GOAL && where != -GOAL) {
        if (lean[hist] == 0)
            guess = !(hist & 1);
        else
            guess = lean[hist] > 0;

        printf("digit? ");
        if (scanf("%d", &bit) != 1 || bit == -1) {
            puts("Farewell, mortal.");
            return 0;
        }
        if (bit < 0 || bit > 1)
            continue;

        where += (bit == guess) ? -1 : 1;
        if (++played > 3)
            lean[hist] += bit ? 1 : -1;
        hist = ((hist << 1) | bit) & 7;
        draw(where);
    }
    printf("%s after %d moves.\n", where > 0 ? "You win" : "The oracle wins", played);
    return 0;
}
