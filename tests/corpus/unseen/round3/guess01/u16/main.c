#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int forecast, score, input;

int main()
{
    srand(time(0));
    printf("Guess 0/1\nAuthor A. Student\nLab Wed\n");
    printf("Enter a 0 or a 1. If the computer forecast it you lose a point or else you get one. 10 wins and -10 loses. -1 exits.\n");
    while (1)
    {
        forecast = rand() % 1;
        printf("Enter: ");
        scanf("%d", &input);
        if (input == -1)
        {
            printf("Goodbye!\n");
            break;
        }
        if (input == forecast)
            score--;
        else
            score++;
        printf("The computer said %d. Score %d\n", forecast, score);
        if (score == 10) { printf("You win!\n"); break; }
        if (score == -10) { printf("You lose!\n"); break; }
    }
    return 0;
}
