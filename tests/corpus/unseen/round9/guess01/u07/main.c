#include <stdio.h>
int computerForecast;
int score;
int userInput;

int main()
{
    computerForecast = 1;
    score = 0;
    printf("Program #1: guessing 0s and 1s\n");
    printf("Author: Wynn Castrobel\n");
    printf("Lab: Tues 11am\n");
    printf("Instructions: the computer picks a number and so do you. Same number and the score drops, different and it rises.\n");
    printf("1. Score is: %d\n", score);
    printf("Enter 0 or 1: ");
    scanf("%d", &userInput);
    if (userInput == computerForecast)
        score = score - 1;
    else
        score = score + 1;
    printf("Computer picked %d\n", computerForecast);
    printf("Last score is: %d\n", score);

    //stage 1
    //while (userInput != -1)
    //    computerForecast = rand(0,1);   why doesnt this work
    return 0;
}
