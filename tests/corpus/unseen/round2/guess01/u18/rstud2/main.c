#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int forecast, score, entry;

int main()
{
    int i;
    srand(time(NULL));
    forecast = rand() % 2;   //random forecast for stage 1

    printf("R. Student\nTuesday lab, 6pm\nProgram 1\n\n");
    printf("Instructions: choose 0 or 1. Same as the computer subtracts a point,\n");
    printf("different adds a point. It ends on 10 or -10. Use -1 to get out.\n");

    for (i = 1; ; i++) {
        printf("\n#%d The computer is ready. Choose: ", i);
        scanf("%d", &entry);
        if (entry == -1) {
            printf("You chose to get out. Bye!\n");
            break;
        }
        if (entry == forecast)
            score--;
        else
            score++;
        printf("It forecast %d.\nNew score: %d\n", forecast, score);
        if (score == 10) {
            printf("Nice job, you won.\n");
            break;
        }
        if (score == -10) {
            printf("Too bad, the computer won.\n");
            break;
        }
    }
    return 0;
}
