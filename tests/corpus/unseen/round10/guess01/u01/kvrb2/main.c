/* Prog 1   kvrb2   Thursday 2pm lab

   test i did sunday:
   Turn 1 (score 0) Type 0 or 1: 1
   I had picked 1. Got you.
   Turn 2 (score -1) Type 0 or 1: 1
   I had picked 0. Missed.
   Turn 3 (score 0) Type 0 or 1: -1
   Leaving early, ok bye
*/
#include <stdio.h>
#include <stdlib.h>

int forecast, score, userInput;
int move1, move2, move3;
int t0000,t0001,t0010,t0011,t0100,t0101,t0110,t0111;
int t1000,t1001,t1010,t1011,t1100,t1101,t1110,t1111;

int main()
{
    int turn = 1;
    printf("Prog 1 - Guess01\nBy: kvrb2\nLab: Thursday 2pm\n\n");
    printf("HOW TO PLAY\nYou pick 0 or 1 and I try to call it ahead of time. When I call it the\n");
    printf("score drops by one, when I dont it goes up by one. I win at -10 and you win at 10.\nType -1 to leave.\n\n");

    while (score < 10 && score > -10) {
        if (move3==0 && move2==0 && move1==0) {
            if (t0000 > t0001) forecast = 0;
            else if (t0000 < t0001) forecast = 1;
            else forecast = 1;
        }
        if (move3==0 && move2==0 && move1==1) {
            if (t0010 > t0011) forecast = 0;
            else if (t0010 < t0011) forecast = 1;
            else forecast = 0;
        }
        if (move3==0 && move2==1 && move1==0) {
            if (t0100 > t0101) forecast = 0;
            else forecast = 1;
        }
        if (move3==0 && move2==1 && move1==1) {
            if (t0110 < t0111) forecast = 1;
            else forecast = 0;
        }
        if (move3==1 && move2==0 && move1==0) {
            if (t1000 > t1001) forecast = 0;
            else forecast = 1;
        }
        if (move3==1 && move2==0 && move1==1) {
            if (t1010 < t1011) forecast = 1;
            else forecast = 0;
        }
        if (move3==1 && move2==1 && move1==0) {
          if (t1100 > t1101) forecast = 0;
          else forecast = 1;
        }
        if (move3==1 && move2==1 && move1==1) {
          if (t1110 < t1111) forecast = 1;
          else forecast = 0;
        }

        printf("Turn %d (score %d) Type 0 or 1: ", turn, score);
        scanf("%d", &userInput);
        if (userInput == -1) {
            printf("Leaving early, ok bye\n");
            system("pause");
            return 0;
        }
        if (userInput == forecast) { score--; printf("I had picked %d. Got you.\n", forecast); }
        else { score++; printf("I had picked %d. Missed.\n", forecast); }

        if (userInput == 0) {
            if (!move3 && !move2 && !move1) t0000++;
            if (!move3 && !move2 &&  move1) t0010++;
            if (!move3 &&  move2 && !move1) t0100++;
            if (!move3 &&  move2 &&  move1) t0110++;
            if ( move3 && !move2 && !move1) t1000++;
            if ( move3 && !move2 &&  move1) t1010++;
            if ( move3 &&  move2 && !move1) t1100++;
            if ( move3 &&  move2 &&  move1) t1110++;
        } else {
            if (!move3 && !move2 && !move1) t0001++;
            if (!move3 && !move2 &&  move1) t0011++;
            if (!move3 &&  move2 && !move1) t0101++;
            if (!move3 &&  move2 &&  move1) t0111++;
            if ( move3 && !move2 && !move1) t1001++;
            if ( move3 && !move2 &&  move1) t1011++;
            if ( move3 &&  move2 && !move1) t1101++;
            if ( move3 &&  move2 &&  move1) t1111++;
        }
        move3 = move2; move2 = move1; move1 = userInput;
        turn++;
    }
    if (score == 10) printf("\nEnded on score %d. You beat me!\n", score);
    else printf("\nEnded on score %d. I beat you!\n", score);
    system("pause");
    return 0;
}
