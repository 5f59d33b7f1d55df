#include <stdio.h>
#include <stdlib.h>

int forecast;
int score;
int input;

int randomBit()
{
    srand(141);      // seed the generator like in the book
    return rand() % 2;
}

int main()
{
    printf("S. Student\nCS 141 Program 1, stage 1\nLab Wed 8am\n\n");
    printf("The computer randomly forecasts 0 or 1 and then you enter yours.\n");
    printf("Matching takes away a point, not matching adds a point. Play to 10 or -10.\n");
    while (input != -1)
    {
        forecast = randomBit();
        printf("\nYour turn (-1 to end): ");
        scanf("%d", &input);
        if (input == -1)
            printf("Ending the program now.\n");
        else {
            if (input == forecast) score -= 1;
            else score += 1;
            printf("Random forecast = %d\nCurrent score = %d\n", forecast, score);
        }
        if (score == 10) { printf("You beat the computer\n"); break; }
        if (score == -10) { printf("The computer beat you\n"); break; }
    }
    return 0;
}
