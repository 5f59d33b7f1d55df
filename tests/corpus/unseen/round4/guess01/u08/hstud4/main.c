/*
 * Program 1
 * H. Student
 * joined the class late, this is as far as the lecture video went
 */
#include <stdio.h>

int computerForecast;
int score;
int userInput;

int main()
{
    computerForecast = 1;
    score = 0;

    printf("Program 1 - Guessing zeros and ones\n");
    printf("Author: H. Student\n");
    printf("Lab: Thurs 4pm\n\n");
    printf("Instructions: the computer has a prediction of your number.\n");
    printf("You lose a point when it is right and get one when it is wrong.\n\n");

    printf("Please type 0 or 1: ");
    scanf("%d", &userInput);

    if (userInput == computerForecast) {
        score = score - 1;
    }
    if (userInput != computerForecast) {
        score = score + 1;
    }
    printf("It predicted %d so your score is now %d\n", computerForecast, score);
    printf("The end\n");
    return 0;
}
