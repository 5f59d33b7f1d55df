#include <stdio.h>

int last = 0, beforeLast = 0, beforeThat = 0;
int score = 0;

int forecastAndLearn(int move, int learning)
{
    int table[8][2] = {{0}};
    int row = beforeThat * 4 + beforeLast * 2 + last;

    if (learning == 1) {
        table[row][move] = table[row][move] + 1;
        beforeThat = beforeLast;
        beforeLast = last;
        last = move;
        return 0;
    }
    if (table[row][0] > table[row][1]) return 0;
    if (table[row][1] > table[row][0]) return 1;
    return 1 - last;
}

int main()
{
    int move, f;
    printf("Welcome to Program 1!\nWritten by: qreyes5\nLab time: Wednesday 3 PM\n\n");
    printf("I will study your last three moves and forecast the next 0 or 1.\nI take a point away if I get it and give you one if I don't.\n");
    printf("The limits are 10 (you win) and -10 (I win). Use -1 to leave.\n\n");
    while (1) {
        f = forecastAndLearn(0, 0);
        printf("What will it be, 0 or 1? ");
        scanf("%d", &move);
        if (move == -1) { printf("Thanks for stopping by!\n"); break; }
        forecastAndLearn(move, 1);
        if (f == move) { score--; printf("Got you! I forecast %d. ", f); }
        else { score++; printf("Darn, I forecast %d. ", f); }
        printf("Your score is %d.\n", score);
        if (score == -10) { printf("I win!\n"); break; }
        if (score == 10) { printf("You win!\n"); break; }
    }
    return 0;
}
