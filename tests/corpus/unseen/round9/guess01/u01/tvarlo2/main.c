/* prog 1, Tessaly Varlo
   got all the way to stage 4!! */
#include <stdio.h>
#include <stdlib.h>

int forecast, score, userInput;
int move1=0, move2=0, move3=0;
int t0000,t0001,t0010,t0011,t0100,t0101,t0110,t0111;
int t1000,t1001,t1010,t1011,t1100,t1101,t1110,t1111;

int main()
{
    int turn = 1;
    printf("Program 1 - Zero/One\nAuthor: Tessaly Varlo\nLab: Wed 2pm\n\n");
    printf("Instructions:\nEvery turn I try to predict your number. A match takes a point off,\n");
    printf("a miss puts a point on. At -10 the computer wins, at 10 the human wins.\nType -1 if you want to leave.\n");

    while(1){
        if(move3==0 && move2==0 && move1==0){
            if(t0000>t0001) forecast=0; else if(t0001>t0000) forecast=1; else forecast=1;
        }
        if(move3==0 && move2==0 && move1==1){
            if(t0010>t0011) forecast=0; else if(t0011>t0010) forecast=1; else forecast=0;
        }
        if(move3==0 && move2==1 && move1==0){
            if(t0100>t0101) forecast=0; else if(t0101>t0100) forecast=1; else forecast=1;
        }
        if(move3==0 && move2==1 && move1==1){
            if(t0110>t0111) forecast=0; else if(t0111>t0110) forecast=1; else forecast=0;
        }
        if(move3==1 && move2==0 && move1==0){
            if(t1000>t1001) forecast=0; else if(t1001>t1000) forecast=1; else forecast=1;
        }
        if(move3==1 && move2==0 && move1==1){
            if(t1010>t1011) forecast=0; else if(t1011>t1010) forecast=1; else forecast=0;
        }
        if(move3==1 && move2==1 && move1==0){
            if(t1100>t1101) forecast=0; else if(t1101>t1100) forecast=1; else forecast=1;
        }
        if(move3==1 && move2==1 && move1==1){
            if(t1110>t1111) forecast=0; else if(t1111>t1110) forecast=1; else forecast=0;
        }

        printf("\n%d. Score so far: %d\n", turn, score);
        printf("My forecast is locked in.\nYour number (0 or 1): ");
        scanf("%d",&userInput);
        if(userInput==-1){
            printf("Leaving early, see ya.\n");
            exit(0);
        }
        printf("I had forecast %d and you picked %d.\n", forecast, userInput);
        if(forecast==userInput) score--;
        else score++;

        if(userInput==0){
            if(!move3&&!move2&&!move1) t0000++;
            if(!move3&&!move2&& move1) t0010++;
            if(!move3&& move2&&!move1) t0100++;
            if(!move3&& move2&& move1) t0110++;
            if( move3&&!move2&&!move1) t1000++;
            if( move3&&!move2&& move1) t1010++;
            if( move3&& move2&&!move1) t1100++;
            if( move3&& move2&& move1) t1110++;
        } else {
            if(!move3&&!move2&&!move1) t0001++;
            if(!move3&&!move2&& move1) t0011++;
            if(!move3&& move2&&!move1) t0101++;
            if(!move3&& move2&& move1) t0111++;
            if( move3&&!move2&&!move1) t1001++;
            if( move3&&!move2&& move1) t1011++;
            if( move3&& move2&&!move1) t1101++;
            if( move3&& move2&& move1) t1111++;
        }
        move3=move2; move2=move1; move1=userInput;
        turn++;
        if(score==10){ printf("\nThe computer didn't win this time. You did!\n"); break; }
        if(score==-10){ printf("\nYou didn't win this time. The computer did!\n"); break; }
    }
    printf("Ending score: %d after %d turns\n", score, turn-1);
    return 0;
}
