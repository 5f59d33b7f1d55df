#include <stdio.h>

int history[16];
int window = 0;
int score = 0;

// keeps asking so letters cant break it
int readMove()
{
    char c;
    printf("Move (0, 1, or -1 to quit): ");
    while (scanf(" %c", &c) == 1)
    {
        if (c == -1) return -1;
        if (c == '0' || c == '1') return c - 48;
    }
    return -1;
}

int main()
{
    printf("Program: #1\nStudent: P. Student\nLab: Tuesday 12\n\n");
    printf("The computer forecasts each of your moves. Good forecasts lower the score and bad\nones raise it. Reach 10 to win before it reaches -10.\n\n");
    while (score < 10 && score > -10)
    {
        int a = history[window * 2], b = history[window * 2 + 1];
        int forecast = a > b ? 0 : b > a ? 1 : 1 - window % 2;
        int move = readMove();
        if (move == -1)
        {
            printf("You quit.\n");
            return 0;
        }
        history[window * 2 + move]++;
        window = (window * 2 + move) % 8;
        if (move == forecast) score--; else score++;
        printf("Forecast %d, move %d, score %d\n", forecast, move, score);
    }
    if (score == 10) printf("Human victory\n"); else printf("Computer victory\n");
    return 0;
}
