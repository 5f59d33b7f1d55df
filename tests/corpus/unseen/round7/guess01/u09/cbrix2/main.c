/* cbrix2 -- Program 1, all stages */
#include <stdio.h>

int counts[2][2][2][2] = {0};
int m3, m2, m1;
int score;

int getMove()
{
    int x;
    printf("Make your move (0/1, -1 = quit)... ");
    scanf("%d", &x);
    return x;
}

void shiftLeft(int x) { m3 = m2; m2 = m1; m1 = x; }

int getForecast()
{
    int *row = counts[m3][m2][m1];
    if (row[0] == row[1]) return m1 ^ 1;
    return row[0] > row[1] ? 0 : 1;
}

int main()
{
    printf("Author: cbrix2 | Lab: Wed 3pm | Program 1\n");
    printf("Beat the forecaster! It scores (-1) by matching your 0 or 1, you score (+1)\nby dodging. Whoever gets the score 10 away from zero wins.\n");
    for (;;) {
        int f = getForecast();
        int x = getMove();
        if (x == -1) { puts("Thanks for trying it."); return 0; }
        if (x != 0 && x != 1) continue;
        shiftLeft(x);
        counts[m3][m2][m1][x]++;
        if (f == x) score--; else score++;
        printf("Forecaster said %d. New score: %d\n", f, score);
        if (score <= -10) { puts("Computer wins this one."); return 0; }
        if (score >= 10) { puts("You win this one."); return 0; }
    }
}
