#include <stdio.h>

int grid[8][2];
char shown[12];   // recent moves for the display
int used = 0;

int play(int score, int m3, int m2, int m1)
{
    int me, you, i;
    int *row = grid[m1 + 2*m2 + 4*m3];
    printf("Recent [");
    for (i = 0; i < 12; i++) putchar(shown[i]);
    printf("]  Score(%3d)  %d more to win\n", score, 10 - score);
    if (score == 10 || score == -10) return score;

    if (row[0] == row[1]) { if (m1) me = 0; else me = 1; }
    else if (row[0] > row[1]) me = 0;
    else me = 1;

    do {
        printf("Next bit please ");
        scanf("%d", &you);
    } while (you < -1 || you > 1);
    if (you == -1) return 999;

    row[you]++;
    if (used == 12) { for (i = 0; i < 11; i++) shown[i] = shown[i+1]; used--; }
    shown[used++] = '0' + you;
    return play(me == you ? score-1 : score+1, m2, m1, you);
}

void main()
{
    int result;
    printf("Student : Idris Vantongel\nCourse  : CS 141, program 1\n\n");
    printf("You give bits (0/1), the computer forecasts them. Hits push the score toward -10,\nmisses push it toward 10 where you win. Use -1 to abort.\n\n");
    result = play(0, 0, 0, 0);
    if (result == 999) printf("Aborted.\n");
    if (result == 10) printf("The computer loses.\n");
    if (result == -10) printf("The human loses.\n");
}
