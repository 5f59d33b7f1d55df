#include <stdio.h>
#include <stdlib.h>
// Gideon Larkspittle
// its really hard to beat so i think it works

int score=0;
int input;
int forecast;
int move1, move2, move3;
int count[8][2];

int main()
{
    printf("Guessing Game 1\nGideon Larkspittle\nLab: 10:00 Tuesday\n");
    printf("Put in 0 or 1. Computer right = score down, computer wrong = score up. 10 wins, -10 loses, -1 exits.\n");
    while(score<10 && score>-10){
        printf("Put in a number: ");
        scanf("%d",&input);
        if(input==-1){
            printf("Exited.\n");
            exit(0);
        }
        move3=move2;
        move2=move1;
        move1=input;
        int row=move3*4+move2*2+move1;
        count[row][input]++;

        if(count[row][0]>count[row][1])
            forecast=0;
        else if(count[row][1]>count[row][0])
            forecast=1;
        else
            forecast=1-move1;

        if(forecast==input)
        score--;
        else
        score++;
        printf("The computer forecasted %d. Score is %d.\n",forecast,score);
    }
    if(score==-10) printf("Computer wins, like always\n");
    else printf("You win\n");
}
