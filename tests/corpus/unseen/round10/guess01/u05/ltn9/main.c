#include <stdio.h>

// I only got through stage 2, had a chem midterm

int computerForecast = 1;
int score = 0;
int userInput = 0;
int previousMove = 0;
int zeroZero = 0;
int zeroOne = 0;
int oneZero = 0;
int oneOne = 0;

int main()
{
    printf("Name: ltn9 \n");
    printf("Assignment: Program 1 \n");
    printf("Lab: Friday 9 \n\n");
    printf("Directions: Enter zeros and ones and try to be unpredictable. A right prediction \n");
    printf("costs you a point and a wrong one earns you a point. First to ten either way. \n\n");

    while (userInput != -1)
    {
        previousMove = userInput;

        if (previousMove == 0)
        {
            if (zeroZero > zeroOne)
            {
                computerForecast = 0;
            }
            else
            {
                computerForecast = 1;
            }
        }
        else
        {
            if (oneOne > oneZero)
            {
                computerForecast = 1;
            }
            else
            {
                computerForecast = 0;
            }
        }

        printf("Please enter a 0 or a 1, or -1 to exit: ");
        scanf("%d", &userInput);

        if (userInput == 0 || userInput == 1)
        {
            if (previousMove == 0 && userInput == 0) zeroZero = zeroZero + 1;
            if (previousMove == 0 && userInput == 1) zeroOne = zeroOne + 1;
            if (previousMove == 1 && userInput == 0) oneZero = oneZero + 1;
            if (previousMove == 1 && userInput == 1) oneOne = oneOne + 1;

            if (computerForecast == userInput)
            {
                printf("The prediction was correct. \n");
                score = score - 1;
            }
            else
            {
                printf("The prediction was not correct. \n");
                score = score + 1;
            }
            printf("The score is now %d. \n\n", score);
        }

        if (score == 10)
        {
            printf("Congratulations! The computer did not win this time. \n");
            return 0;
        }
        if (score == -10)
        {
            printf("Sorry, you did not win. \n");
            return 0;
        }
    }
    printf("You chose to exit. \n");
    return 0;
}
