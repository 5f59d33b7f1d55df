#include <stdio.h>

int computerForecast;
int score;
int userInput;

int main()
{
    computerForecast = 1;
    score = 0;

    printf("Program #1 zero or one \n");
    printf("Author: Lark Puddifoot \n");
    printf("Lab: Tues 2pm \n \n");
    printf("Instructions: \n");
    printf("The computer is going to forecast your number. If it is right the score goes \n");
    printf("down by one and if it is wrong the score goes up by one. \n \n");
    printf("Score right now: %d \n", score);
    printf("Type 0 or 1: ");
    scanf("%d", &userInput);

    if (userInput == computerForecast) {
        score = score - 1;
    }
    else {
        score = score + 1;
    }
    printf("The forecast was %d \n", computerForecast);
    printf("Ending score: %d \n", score);

    // TODO while loop
    // TODO rand
    return 0;
}
