#include <stdio.h>
#include <stdlib.h>

int forecast;
int score;
int number;
int previous; //for stage 2, couldnt get it working

int main()
{
    srand(time(NULL));
    printf("Author: yvenn2\nLab: Wednesday noon\nProgram 1\n\n");
    printf("The computer guesses if you will say 0 or 1. Its point if it does (-1), your point if it doesnt (+1).\n");
    printf("The game is over at -10 or 10, or when you type -1.\n\n");
again:
    forecast = rand() % 2;
    previous = number;
    printf("Score: %d\nType 0 or 1: ", score);
    scanf("%d", &number);
    if (number == -1) {
        printf("Quitting the game.\n");
        return 0;
    }
    printf("Forecast: %d\n", forecast);
    if (number == forecast)
        score -= 1;
    if (number != forecast)
        score += 1;
    if (score < 10 && score > -10)
        goto again;

    printf("Score: %d\n", score);
    if (score < 0)
        printf("Computer is the winner.\n");
    else
        printf("Player is the winner.\n");
    return 0;
}
