/* CS 141 program 1
   Tamsin Quillfeather, tquill3
   I got all 4 stages!!

   test run from sunday:
   1. Score is: 0
   Your move (0 or 1, -1 quits): 1
   The computer had picked 1.
   2. Score is: -1
   Your move (0 or 1, -1 quits): -1
   Leaving so soon? Bye.
*/
#include <stdio.h>
#include <stdlib.h>

int forecast, score, userInput;
int move1=0, move2=0, move3=0;
int v0000,v0001,v0010,v0011,v0100,v0101,v0110,v0111;
int v1000,v1001,v1010,v1011,v1100,v1101,v1110,v1111;

int main()
{
    int turn = 1;
    printf("Program 1 - Guess01\nAuthor: Tamsin Quillfeather\nLab: Tues 10am\n\n");
    printf("How to play:\nEvery turn you type 0 or 1 and the computer tries to call it ahead of time.\n");
    printf("When it does you go down a point, when it doesnt you go up a point.\n");
    printf("At -10 the computer wins and at 10 you win.\n\n");
    score = 0;
    while (score != 10 && score != -10) {
        if (move3==0 && move2==0 && move1==0) {
            if (v0000 > v0001) forecast = 0; else forecast = 1; }
        if (move3==0 && move2==0 && move1==1) {
            if (v0011 > v0010) forecast = 1; else forecast = 0; }
        if (move3==0 && move2==1 && move1==0) {
            if (v0100 > v0101) forecast = 0; else forecast = 1; }
        if (move3==0 && move2==1 && move1==1) {
            if (v0111 > v0110) forecast = 1; else forecast = 0; }
        if (move3==1 && move2==0 && move1==0) {
            if (v1000 > v1001) forecast = 0; else forecast = 1; }
        if (move3==1 && move2==0 && move1==1) {
            if (v1011 > v1010) forecast = 1; else forecast = 0; }
        if (move3==1 && move2==1 && move1==0) {
            if (v1100 > v1101) forecast = 0; else forecast = 1; }
        if (move3==1 && move2==1 && move1==1) {
            if (v1111 > v1110) forecast = 1; else forecast = 0; }

        printf("%d. Score is: %d\n", turn, score);
        printf("Your move (0 or 1, -1 quits): ");
        scanf("%d", &userInput);
        if (userInput == -1) {
            printf("Leaving so soon? Bye.\n");
            return 0;
        }
        printf("The computer had picked %d.\n", forecast);
        if (forecast == userInput) score = score - 1;
        else score = score + 1;

        if (userInput == 0) {
            if (move3==0 && move2==0 && move1==0) v0000++;
            if (move3==0 && move2==0 && move1==1) v0010++;
            if (move3==0 && move2==1 && move1==0) v0100++;
            if (move3==0 && move2==1 && move1==1) v0110++;
            if (move3==1 && move2==0 && move1==0) v1000++;
            if (move3==1 && move2==0 && move1==1) v1010++;
            if (move3==1 && move2==1 && move1==0) v1100++;
            if (move3==1 && move2==1 && move1==1) v1110++;
        } else {
            if (move3==0 && move2==0 && move1==0) v0001++;
            if (move3==0 && move2==0 && move1==1) v0011++;
            if (move3==0 && move2==1 && move1==0) v0101++;
            if (move3==0 && move2==1 && move1==1) v0111++;
            if (move3==1 && move2==0 && move1==0) v1001++;
            if (move3==1 && move2==0 && move1==1) v1011++;
            if (move3==1 && move2==1 && move1==0) v1101++;
            if (move3==1 && move2==1 && move1==1) v1111++;
        }
        move3 = move2; move2 = move1; move1 = userInput;
        turn++;
    }
    printf("Final score is: %d\n", score);
    if (score == 10) printf("You outsmarted me!\n");
    else printf("Outsmarted by a machine. Better luck next time!\n");
    return 0;
}
