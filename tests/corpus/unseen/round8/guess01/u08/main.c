#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int computerForecast;
int score;
int userInput;
int previousMove;   // for stage 2
int t00, t01, t10, t11;

int main()
{
    srand(time(NULL));
    score = 0;

    printf("Program #1 Guessing Game\n");
    printf("Student: ehollis6\n");
    printf("Lab section: Monday noon\n\n");
    printf("The computer picks 0 or 1 and so do you. Same number and the score drops,\n");
    printf("different and it rises. It’s over at 10 (you) or -10 (computer).\n\n");

    while (userInput != -1)
    {
        computerForecast = rand() % 2;
        /* TODO doesnt work yet
        if (previousMove = 0) {
            if (t00 > t01) computerForecast = 0;
        }
        */
        previousMove = userInput;
        printf("Type 0 or 1, or -1 to end: ");
        scanf("%d", &userInput);

        if (userInput == -1)
        {
            printf("Program ended by user.\n");
        }
        else
        {
            if (userInput == computerForecast)
                score--;
            else
                score++;
            printf("Forecast: %d\tScore: %d\n", computerForecast, score);
            if (score == 10)
            {
                printf("You are the winner!!\n");
                break;
            }
            else if (score == -10)
            {
                printf("The computer is the winner!!\n");
                break;
            }
        }
    }
    return 0;
}
