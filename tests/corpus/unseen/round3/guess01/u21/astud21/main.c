#include <stdio.h>
//stage 0 done. TODO stage 1 (rand??)
int computerForecast;
int score;
int userInput;

int main()
{
    computerForecast = 1;
    score = 0;
    printf("Program 1 - zero or one\n");
    printf("Author: A. Student\n");
    printf("Lab: Monday 1pm\n\n");
    printf("How to play: the computer predicts your number and then you type 0 or 1.\n");
    printf("A right prediction lowers the score, a wrong one raises it.\n");
    printf("You want 10, the computer wants -10.\n\n");

    //while(score < 10){
    printf("0 or 1 please: ");
    scanf("%d", &userInput);
    if (userInput == computerForecast) {
        score--;
    }
    else {
        score++;
    }
    printf("It predicted %d\n", computerForecast);
    printf("Your score: %d\n", score);
    //}
    return 0;
}
