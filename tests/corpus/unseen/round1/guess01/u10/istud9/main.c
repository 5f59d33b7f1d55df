// Program 1, only stage 0 so far
#include <stdio.h>

int forecast;
int score;
int userNumber;

int main()
{
    forecast = 1;
    score = 0;

    printf("Program 1 - the 0/1 game\n");
    printf("Author: I. Student\n");
    printf("Lab: Tuesday 1pm\n\n");
    printf("Instructions: the computer predicts your number, then you type it.\n");
    printf("A good prediction takes a point off you, a bad one gives you a point.\n\n");

    printf("Starting score: %d\n", score);
    printf("Please type 0 or 1: ");
    scanf("%d", &userNumber);

    if (userNumber == forecast) {
        score = score - 1;
    }
    else {
        score = score + 1;
    }
    printf("The prediction was %d\n", forecast);
    printf("New score: %d\nDone.\n", score);
    // TODO loop and random numbers
    return 0;
}
