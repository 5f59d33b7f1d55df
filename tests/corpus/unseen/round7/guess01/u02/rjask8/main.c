// rjask8  lab tues 9
// stage 3, ran out of time for the last one
#include <stdio.h>

int n000=0,n001=0,n010=0,n011=0,n100=0,n101=0,n110=0,n111=0;
int Move1=0, Move2=0;
int score=0, guess, comp;

int main()
{
    printf("Program 1 guessing game\nBy rjask8\nLab Tuesday 9\n");
    printf("Enter a 0 or a 1 and the computer trys to predict it from your last three moves.\nIf its right you lose a point if not you get one. First to 10 either way. -1 to exit\n\n");
    while(1)
    {
        if(Move2==0 && Move1==0){ if(n000>n001) comp=0; else comp=1; }
        if(Move2==0 && Move1==1){ if(n011>n010) comp=1; else comp=0; }
        if(Move2==1 && Move1==0){ if(n100>n101) comp=0; else comp=1; }
        if(Move2==1 && Move1==1){ if(n111>n110) comp=1; else comp=0; }
        printf("Whats your guess? ");
        scanf("%d",&guess);
        if(guess==-1){
            printf("Bye!\n");
            break;
        }
        if(guess==comp) score=score-1;
        else score=score+1;
        printf("Computer guessed %d, the score is now %d\n",comp,score);
        if(score==10){ printf("YOU WIN\n"); break; }
        if(score==-10){ printf("YOU LOSE\n"); break; }

        if(Move2==0 && Move1==0 && guess==0) n000++;
        if(Move2==0 && Move1==0 && guess==1) n001++;
        if(Move2==0 && Move1==1 && guess==0) n010++;
        if(Move2==0 && Move1==1 && guess==1) n011++;
        if(Move2==1 && Move1==0 && guess==0) n100++;
        if(Move2==1 && Move1==0 && guess==1) n101++;
        if(Move2==1 && Move1==1 && guess==0) n110++;
        if(Move2==1 && Move1==1 && guess==1) n111++;
        Move2=Move1;
        Move1=guess;
    }
    return 0;
}
