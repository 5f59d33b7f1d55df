#include <stdio.h>
#include <stdlib.h>

int forcast;
int score;
int answer;

int main()
{
    forcast = 1;
    score = 0;
    printf("Program 1: guess 0 or 1 \n");
    printf("Author: bsoto15 \n");
    printf("Lab: thurs 8am \n");
    printf("Instructions: \n");
    printf("The computer forcasts your number and then you type it in. If it was right you \n");
    printf("go down a point and if it was wrong you go up a point. Try to get 10 and not -10 \n");

    printf("Score: %d \n", score);
    printf("Enter 0 or 1 here: ");
    scanf("%d", &answer);
    //while (answer != -1)
    if (answer == forcast) {
    score = score - 1; }
    else {
    score = score + 1; }
    printf("The forcast was %d \n", forcast);
    printf("Ending score: %d \n", score);
    printf("Done \n");
    return 0;
}
