/* J. Student
   added the class late, this is only the first part */
#include <stdio.h>

int computerForecast;
int score;
int userInput;

int main()
{
    computerForecast = 1;
    score = 0;

    printf("First program: guessing zero or one\n");
    printf("By: J. Student\n");
    printf("Lab: Thursday 3pm\n\n");
    printf("How it works: you type 0 or 1 and the computer has a prediction.\n");
    printf("A good prediction lowers the score and a bad one raises it.\n\n");

    printf("Starting score: %d\n", score);
    printf("Please type 0 or 1: ");
    scanf("%d", &userInput);

    if (userInput == computerForecast) {
        score = score - 1;
    }
    else {
        score = score + 1;
    }
    printf("The prediction was %d\n", computerForecast);
    printf("Ending score: %d\n", score);
    return 0;
}
