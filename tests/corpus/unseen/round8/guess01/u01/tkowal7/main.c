/* prog 1, got all the way to stage 4 */
#include <stdio.h>
#include <stdlib.h>

int forecast, score, input;
int m3, m2, m1;
int v0000,v0001,v0010,v0011,v0100,v0101,v0110,v0111;
int v1000,v1001,v1010,v1011,v1100,v1101,v1110,v1111;

int main()
{
    int turn = 1;
    printf("Program 1 - Zero or One\nAuthor: tkowal7\nLab: Wed 11am\n\n");
    printf("Instructions:\nPick 0 or 1 every turn. The computer tries to call it ahead of time.\n");
    printf("Right call = score goes down, wrong call = score goes up.\n");
    printf("At 10 you win, at -10 the computer wins. -1 quits.\n");

    while (1) {
        if (m3==0 && m2==0 && m1==0) {
            if (v0000 > v0001) forecast = 0;
            else forecast = 1;
        }
        if (m3==0 && m2==0 && m1==1) {
            if (v0011 > v0010) forecast = 1;
            else forecast = 0;
        }
        if (m3==0 && m2==1 && m1==0) {
            if (v0100 > v0101) forecast = 0;
            else forecast = 1;
        }
        if (m3==0 && m2==1 && m1==1) {
            if (v0111 > v0110) forecast = 1;
            else forecast = 0;
        }
        if (m3==1 && m2==0 && m1==0) {
            if (v1000 > v1001) forecast = 0;
            else forecast = 1;
        }
        if (m3==1 && m2==0 && m1==1) {
            if (v1011 > v1010) forecast = 1;
            else forecast = 0;
        }
        if (m3==1 && m2==1 && m1==0) {
            if (v1100 > v1101) forecast = 0;
            else forecast = 1;
        }
        if (m3==1 && m2==1 && m1==1) {
            if (v1111 > v1110) forecast = 1;
            else forecast = 0;
        }

        printf("\n%d. Score is now: %d\n", turn, score);
        printf("The forecast is locked in.\nYour input (0 or 1): ");
        scanf("%d", &input);
        if (input == -1) {
            printf("Leaving the game early...\n");
            break;
        }
        printf("Computer had forecast %d.\n", forecast);
        if (forecast == input) score = score - 1;
        else score = score + 1;

        if (input == 0) {
            if (m3==0 && m2==0 && m1==0) v0000++;
            if (m3==0 && m2==0 && m1==1) v0010++;
            if (m3==0 && m2==1 && m1==0) v0100++;
            if (m3==0 && m2==1 && m1==1) v0110++;
            if (m3==1 && m2==0 && m1==0) v1000++;
            if (m3==1 && m2==0 && m1==1) v1010++;
            if (m3==1 && m2==1 && m1==0) v1100++;
            if (m3==1 && m2==1 && m1==1) v1110++;
        } else {
            if (m3==0 && m2==0 && m1==0) v0001++;
            if (m3==0 && m2==0 && m1==1) v0011++;
            if (m3==0 && m2==1 && m1==0) v0101++;
            if (m3==0 && m2==1 && m1==1) v0111++;
            if (m3==1 && m2==0 && m1==0) v1001++;
            if (m3==1 && m2==0 && m1==1) v1011++;
            if (m3==1 && m2==1 && m1==0) v1101++;
            if (m3==1 && m2==1 && m1==1) v1111++;
        }
        m3 = m2; m2 = m1; m1 = input;
        turn++;

        if (score == 10) { printf("Score hit 10. The computer did not win this time, you did!\n"); break; }
        if (score == -10) { printf("Score hit -10. Sorry, you didn't win.\n"); break; }
    }
    system("pause");
    return 0;
}
