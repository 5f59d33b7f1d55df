// Program 1 -- Nimue Saltmarsh
#include <stdio.h>
#include <string.h>
#include <stdlib.h>
#include <stdbool.h>
#include <unistd.h>

char line[80];
int timesZero[2][2][2];
int timesOne[2][2][2];

int main(void) {
    bool playing = true;
    int score = 0, best = 0;
    int first = 0, second = 0, third = 0;

    printf("Welcome to Guess01!\nProgrammer: Nimue Saltmarsh (Tuesday 4pm lab)\n");
    printf("Give me a 0 or a 1 each turn and try not to be predictable. -1 gets you out.\n");
    printf("Want the full rules? (y/n): ");
    fgets(line, 80, stdin);
    if (line[0] == 'y' || line[0] == 'Y') {
        printf(" * I forecast in secret, then you move\n * good forecast: score goes down 1\n * bad forecast: score goes up 1\n * -10 I win, 10 you win\n");
    }
    printf("Press ENTER to begin...");
    fgets(line, 80, stdin);
    sleep(1);

    while (playing) {
        int lean = timesOne[first][second][third] - timesZero[first][second][third];
        int forecast = lean > 0;
        if (lean == 0) { forecast = third ^ 1; }

        printf("\nYour turn [0, 1]: ");
        if (fgets(line, 80, stdin) == NULL) { break; }
        int value = atoi(line);
        if (value == -1) {
            printf("Okay, ending the game here.\n");
            playing = false;
        } else if (line[0] != '0' && line[0] != '1' || value > 1) {
            printf("Invalid entry.\n");
        } else {
            if (value == 1) { timesOne[first][second][third]++; } else { timesZero[first][second][third]++; }
            first = second; second = third; third = value;
            if (value == forecast) { score--; } else { score++; }
            if (score > best) { best = score; }
            printf("You played %d and I expected %d.\nBest score: %d    Score: %d\n", value, forecast, best, score);
            if (score == 10) { printf("Well done, I couldn't beat you.\n"); playing = false; }
            if (score == -10) { printf("You didn't win this time.\n"); playing = false; }
        }
    }
    return 0;
}
