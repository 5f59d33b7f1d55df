#include <stdio.h>

int table[4][2];
int move1, move2;
int score, forecast, input;

int main()
{
    printf("Program: Guess01 (stage 3)\nStudent: A. Student\nLab: Thu 8\n");
    printf("You enter 0 or 1 and I forecast it. My hits lower the score and my misses raise it. -10 I win, +10 you win, -1 quits.\n");
    while (score > -10 && score < 10) {
        int row = move2 * 2 + move1;
        if (table[row][0] > table[row][1]) forecast = 0;
        else if (table[row][1] > table[row][0]) forecast = 1;
        else forecast = !move1;

        printf("Go ahead (0/1): ");
        scanf("%d", &input);
        if (input == -1) {
            printf("Thanks for playing\n");
            return 0;
        }
        // shift left
        move2 = move1;
        move1 = input;
        // update table
        table[move2 * 2 + move1][input]++;

        score += (input == forecast) ? -1 : 1;
        printf("Forecast was %d.\nScore: %d\n\n", forecast, score);
    }
    if (score == 10) printf("You have won\n");
    else printf("I have won\n");
    return 0;
}
