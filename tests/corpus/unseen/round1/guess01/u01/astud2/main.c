/* Program 1 - zero/one game, stage 4
   A. Student, Wednesday 10am lab */
#include <stdio.h>

int forecast, score, input;
int m3 = 0, m2 = 0, m1 = 0;   // m1 is the newest
int t0000, t0001, t0010, t0011, t0100, t0101, t0110, t0111;
int t1000, t1001, t1010, t1011, t1100, t1101, t1110, t1111;

int pick(int zeros, int ones)
{
    if (zeros > ones) return 0;
    if (ones > zeros) return 1;
    return 1 - m1;
}

int main()
{
    int turn = 1;
    printf("Program 1: Zero or One\nAuthor: A. Student\nLab: Wed 10am\n\n");
    printf("How to play: type 0 or 1 each turn and I try to predict it.\n");
    printf("When I am right you drop a point, otherwise you gain one.\n");
    printf("You win at 10 and I win at -10. Type -1 to stop early.\n\n");
    while (score > -10 && score < 10) {
        if (m3 == 0 && m2 == 0 && m1 == 0) forecast = pick(t0000, t0001);
        if (m3 == 0 && m2 == 0 && m1 == 1) forecast = pick(t0010, t0011);
        if (m3 == 0 && m2 == 1 && m1 == 0) forecast = pick(t0100, t0101);
        if (m3 == 0 && m2 == 1 && m1 == 1) forecast = pick(t0110, t0111);
        if (m3 == 1 && m2 == 0 && m1 == 0) forecast = pick(t1000, t1001);
        if (m3 == 1 && m2 == 0 && m1 == 1) forecast = pick(t1010, t1011);
        if (m3 == 1 && m2 == 1 && m1 == 0) forecast = pick(t1100, t1101);
        if (m3 == 1 && m2 == 1 && m1 == 1) forecast = pick(t1110, t1111);

        printf("%d) Current score: %d\nMy prediction is locked in.\nEnter 0 or 1: ", turn, score);
        scanf("%d", &input);
        if (input == -1) {
            printf("Leaving the game, see you.\n");
            return 0;
        }
        printf("I predicted %d.\n\n", forecast);
        if (forecast == input) score--;
        else score++;

        if (m3 == 0 && m2 == 0 && m1 == 0) { if (input == 0) t0000++; else t0001++; }
        if (m3 == 0 && m2 == 0 && m1 == 1) { if (input == 0) t0010++; else t0011++; }
        if (m3 == 0 && m2 == 1 && m1 == 0) { if (input == 0) t0100++; else t0101++; }
        if (m3 == 0 && m2 == 1 && m1 == 1) { if (input == 0) t0110++; else t0111++; }
        if (m3 == 1 && m2 == 0 && m1 == 0) { if (input == 0) t1000++; else t1001++; }
        if (m3 == 1 && m2 == 0 && m1 == 1) { if (input == 0) t1010++; else t1011++; }
        if (m3 == 1 && m2 == 1 && m1 == 0) { if (input == 0) t1100++; else t1101++; }
        if (m3 == 1 && m2 == 1 && m1 == 1) { if (input == 0) t1110++; else t1111++; }
        m3 = m2;
        m2 = m1;
        m1 = input;
        turn++;
    }
    printf("Ending score: %d\n", score);
    if (score == 10) printf("You beat me!\n");
    else printf("I beat you!\n");
    return 0;
}
