#include <stdio.h>

/* we haven't done loops in my section yet so the function calls itself */

int tally[2][8];

int readMove(void)
{
    int ch, neg = 0;
    printf("zero or one, please ... ");
    while ((ch = getchar()) != EOF) {
        if (ch == '-') neg = 1;
        else if (ch == '1') return neg ? -1 : 1;
        else if (ch == '0') return 0;
    }
    return -1;
}

void drawMeter(int at, int score)
{
    if (at > 10) return;
    putchar(at == score ? '*' : at == 0 ? '|' : '-');
    drawMeter(at + 1, score);
}

void turn(int score, int a, int b, int c)
{
    int where = a + a + a + a + b + b + c;
    int hunch = tally[0][where] > tally[1][where] ? 0 : tally[1][where] > tally[0][where] ? 1 : 1 - c;
    int move;

    printf("computer <");
    drawMeter(-10, score);
    printf("> you    (%d)\n", score);

    if (score == 10)  { printf("and that's the game: you came out on top\n"); return; }
    if (score == -10) { printf("and that's the game: the computer came out on top\n"); return; }

    move = readMove();
    if (move < 0) { printf("alright, stopping\n"); return; }
    tally[move][where]++;
    turn(move == hunch ? score - 1 : score + 1, b, c, move);
}

int main(void)
{
    printf("program one, by okm13 (monday evening lab)\n\n"
           "the star shows the score. it steps left when the computer forecasts your digit\n"
           "and right when it doesn't. whoever gets it to their end wins. -1 leaves.\n\n");
    turn(0, 0, 0, 0);
    return 0;
}
