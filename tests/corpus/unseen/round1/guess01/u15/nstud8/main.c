#include <stdio.h>
#include "table.h"

int main(void)
{
    int score = 0, move, f;
    printf("Program 1 (0/1 forecasting)\nAuthor: N. Student\nLab: Tue 11am\n\n");
    printf("Enter zeros and ones. Fool the computer for +1, get caught for -1.\nReaching 10 wins and reaching -10 loses. To quit enter -1.\n\n");
    while (score >= -10 && score <= 10) {
        f = getForecast();
        printf("Next number? ");
        scanf("%d", &move);
        if (move == -1) { puts("Goodbye."); return 0; }
        if (move != 0 && move != 1) continue;
        score = (f == move) ? score - 1 : score + 1;
        printf("  forecast %d | input %d | score %d\n", f, move, score);
        remember(move);
    }
    puts(score > 0 ? "You have won the game." : "The computer has won the game.");
    return 0;
}
