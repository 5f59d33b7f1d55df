/* Program 1
   Tamsin Vexley  tvexl2

   my test run:
   1. Score is: 0
   Your number (0 or 1, -1 quits): 1
   I had forecast 1.
   2. Score is: -1
   Your number (0 or 1, -1 quits): -1
   Quitting early. Final score is: -1
*/
#include <stdio.h>

int forecast, score, input;
int move1, move2, move3;
int t0000,t0001,t0010,t0011,t0100,t0101,t0110,t0111;
int t1000,t1001,t1010,t1011,t1100,t1101,t1110,t1111;

int main()
{
    int turn = 1;
    printf("Program #1: Zero/One guesser\nAuthor: Tamsin Vexley\nLab: Thurs 11am\n\n");
    printf("Instructions:\nEvery turn I secretly forecast your number and then you type it.\n");
    printf("A match takes a point off, a miss puts a point on.\nComputer wins at -10, human wins at 10.\n\n");

    while (score > -10 && score < 10) {
        forecast = 1 - move1;   //stays like this for a tie
        if (move3==0 && move2==0 && move1==0) {
            if (t0000 > t0001) forecast = 0;
            if (t0000 < t0001) forecast = 1;
        }
        if (move3==0 && move2==0 && move1==1) {
            if (t0010 > t0011) forecast = 0;
            if (t0010 < t0011) forecast = 1;
        }
        if (move3==0 && move2==1 && move1==0) {
            if (t0100 > t0101) forecast = 0;
            if (t0100 < t0101) forecast = 1;
        }
        if (move3==0 && move2==1 && move1==1) {
            if (t0110 > t0111) forecast = 0;
            if (t0110 < t0111) forecast = 1;
        }
        if (move3==1 && move2==0 && move1==0) {
            if (t1000 > t1001) forecast = 0;
            if (t1000 < t1001) forecast = 1;
        }
        if (move3==1 && move2==0 && move1==1) {
            if (t1010 > t1011) forecast = 0;
            if (t1010 < t1011) forecast = 1;
        }
        if (move3==1 && move2==1 && move1==0) {
            if (t1100 > t1101) forecast = 0;
            if (t1100 < t1101) forecast = 1;
        }
        if (move3==1 && move2==1 && move1==1) {
            if (t1110 > t1111) forecast = 0;
            if (t1110 < t1111) forecast = 1;
        }

        printf("%d. Score is: %d\n", turn, score);
        printf("Your number (0 or 1, -1 quits): ");
        scanf("%d", &input);
        if (input == -1) {
            printf("Quitting early. Final score is: %d\n", score);
            return 0;
        }
        printf("I had forecast %d.\n\n", forecast);
        if (input == forecast) score--; else score++;

        if (input == 0) {
            if (!move3 && !move2 && !move1) t0000++;
            if (!move3 && !move2 && move1) t0010++;
            if (!move3 && move2 && !move1) t0100++;
            if (!move3 && move2 && move1) t0110++;
            if (move3 && !move2 && !move1) t1000++;
            if (move3 && !move2 && move1) t1010++;
            if (move3 && move2 && !move1) t1100++;
            if (move3 && move2 && move1) t1110++;
        } else {
            if (!move3 && !move2 && !move1) t0001++;
            if (!move3 && !move2 && move1) t0011++;
            if (!move3 && move2 && !move1) t0101++;
            if (!move3 && move2 && move1) t0111++;
            if (move3 && !move2 && !move1) t1001++;
            if (move3 && !move2 && move1) t1011++;
            if (move3 && move2 && !move1) t1101++;
            if (move3 && move2 && move1) t1111++;
        }
        move3 = move2;
        move2 = move1;
        move1 = input;
        turn++;
    }
    printf("Final score is: %d\n", score);
    if (score == 10) printf("You outsmarted me.\n");
    else printf("You did not outsmart me.\n");
    return 0;
}
