#include <stdio.h>
//#include <stdlib.h>

int forecast;
int score;
int answer;

int main()
{
    forecast = 1;
    score = 0;
    printf("Program 1 guessing game\n");
    printf("Author: Linnet Marrowgate\n");
    printf("Lab: Wednesday at 1\n\n");
    printf("Instructions: The computer thinks of what you will say, then you say 0 or 1.\n");
    printf("Same number and the score drops, different and it rises.\n\n");
    printf("Score is: %d\n", score);
    printf("Say 0 or 1: ");
    scanf("%d", &answer);
    //while (answer != -1) {
    //forecast = rand(2);   this gives an error, ask TA
    if (answer == forecast) {
        score = score - 1;
    }
    else {
        score = score + 1;
    }
    printf("The computer thought %d\n", forecast);
    printf("Your final score is: %d\n", score);
    return 0;
}
