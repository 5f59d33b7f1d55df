#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int computer, score, human;

int main()
{
    printf("Program #1\nAuthor: Q. Student\nLab: Wed 8am\n\n");
    printf("Guess differently from the computer (0 or 1) to gain a point. The same number\n");
    printf("loses a point. 10 is a win and -10 is a loss. Enter -1 to exit.\n\n");

    srand((unsigned) time(NULL));
    computer = rand() % 2;   // random forecast for stage 1

    while (score != 10 && score != -10)
    {
        printf("Score so far: %d\nWhat do you pick? ", score);
        scanf("%d", &human);
        if (human == -1)
        {
            printf("Exit chosen. Bye!\n");
            return 0;
        }
        printf("The computer picked %d\n\n", computer);
        if (human == computer)
            score--;
        else
            score++;
    }
    printf("Last score: %d\n", score);
    if (score == 10) printf("Human wins\n");
    else printf("Computer wins\n");
    return 0;
}
