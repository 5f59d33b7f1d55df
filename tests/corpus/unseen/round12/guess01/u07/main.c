#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int forecast;
int score;
int guess;
int prev;
int t00, t01, t10, t11;

int main()
{
    srand(time(NULL));
    printf("Program one\nBy Juniper Oakenshaw, lab Tuesday 9\n");
    printf("Rules - guess 0 or 1. Same as the computer and you lose a point, different and you gain one. Game ends at 10 or -10, or type -1.\n");

    while (guess != -1)
    {
        forecast = rand() % 2;
        // stage 2 ?? ask TA
        //if (prev == 0)
        //   if (t00 > t01) forecast = 0
        //else if (prev == 1

        prev = guess;
        printf("Guess\n");
        scanf("%d", &guess);
        if (prev == 0 && guess == 0) t00++;

        if (guess == -1)
            printf("You quit the game\n");
        else if (guess == forecast) {
            score--;
            printf("Computer was correct. Your score %d\n", score);
        }
        else {
            score++;
            printf("Computer was not correct. Your score %d\n", score);
        }

        if (score == 10) { printf("Congrats you won\n"); guess = -1; }
        if (score == -10) { printf("Sorry you lost\n"); guess = -1; }
    }
    return 0;
}
