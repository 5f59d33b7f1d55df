#include <stdio.h>
#include <string.h>
#include <stdbool.h>

#define GOAL 10

/* lcobb_x, Friday lab. tally goes up for a 1 and down for a 0 so one number per row is enough */
int tally[8];
int m1, m2, m3;
int gameScore;

void meter(void)
{
    int p;
    printf("CPU -10 [");
    for (p = -GOAL; p <= GOAL; p++)
        putchar(p == gameScore ? '#' : '.');
    printf("] +10 YOU    now at %d\n", gameScore);
}

int main(void)
{
    char word[32];
    bool playing = true;

    printf("Student: lcobb_x\nSection: Friday 11am\nProgram 1, Outsmart\n\n");
    printf("Directions: choose 0 or 1 over and over. The marker slides left when the\n"
           "computer predicts you and right when it does not. Reach your end to win.\n"
           "Choosing -1 ends the program.\n\n");
    meter();
    while (playing) {
        int r = m3 + 2 * m2 + 4 * m1;
        int f = tally[r] > 0 ? 1 : tally[r] < 0 ? 0 : 1 - m1;
        int u;
        printf("Choose:\n");
        if (scanf("%31s", word) != 1) return 1;
        if (strcmp(word, "-1") == 0) {
            printf("Game abandoned, nobody wins.\n");
            return 0;
        }
        if (strcmp(word, "0") && strcmp(word, "1")) continue;
        u = word[0] - '0';
        printf("I predicted %s.\n", f ? "one" : "zero");
        gameScore += f == u ? -1 : 1;
        tally[r] += u ? 1 : -1;
        m3 = m2; m2 = m1; m1 = u;
        meter();
        if (gameScore == GOAL || gameScore == -GOAL) playing = false;
    }
    printf("%s won the game.\n", gameScore == GOAL ? "You" : "The machine");
    return 0;
}
