#include <stdio.h>
#include "history.h"

int score = 0;

int main(void)
{
    char line[80];
    int move, guess, hits = 0, played = 0;

    printf("+------------------------------+\n| Guess01 by twexl7, Wed 9 lab |\n+------------------------------+\n");
    printf("How to play: pick 0 or 1. I’ll try to see it coming.\n");
    printf("My hits pull the score down, my misses push it up.\nGet it to 10 before I get it to -10. Enter -1 to give up.\n");

    while (1) {
        guess = makeForecast();
        printf("\nRound %d - your pick? ", played + 1);
        fflush(stdout);
        if (fgets(line, sizeof line, stdin) == NULL) break;
        if (sscanf(line, "%d", &move) != 1 || move < -1 || move > 1) {
            printf("Only 0, 1 or -1 please.\n");
            continue;
        }
        if (move == -1) {
            printf("Leaving after %d rounds. Thanks for playing.\n", played);
            break;
        }
        played++;
        if (move == guess) { score--; hits++; }
        else score++;
        remember(move);
        printf("You: %d   Me: %d   (I have been right %d of %d)\n", move, guess, hits, played);
        printf("Current score\n   %d\n", score);
        if (score >= 10) { printf("I didn’t win this time. Congratulations!\n"); break; }
        if (score <= -10) { printf("Sorry, you did not win. Too predictable!\n"); break; }
    }
    return 0;
}
