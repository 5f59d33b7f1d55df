/* ----------------------------------
   Program 1   P. Student
   sample run:
      Enter a bit: 1
      Match! Score so far: -1
   ---------------------------------- */
#include <stdio.h>
#define LIMIT 10

struct row { int zero; int one; } rows[8];
int hist[3];
int score;

int main()
{
    int bit, forecast;
    printf("Program 1: The Bit Game\nStudent: P. Student\nLab: Wed 5pm\n\n");
    printf("Enter bits one at a time. When the computer matches yours the score falls,\n");
    printf("and when it doesn't the score rises. You want +10, it wants -10. -1 quits.\n\n");
    while (1) {
        int r = hist[0] * 4 + hist[1] * 2 + hist[2];
        forecast = !hist[2];
        if (rows[r].zero > rows[r].one) forecast = 0;
        if (rows[r].one > rows[r].zero) forecast = 1;

        printf("Enter a bit: ");
        scanf("%d", &bit);
        if (bit == -1) {
            printf("Quitting now.\n");
            break;
        }
        if (bit == forecast) { score--; printf("Match! "); }
        else { score++; printf("No match! "); }
        printf("Score so far: %d\n", score);

        if (bit) rows[r].one++; else rows[r].zero++;
        hist[0] = hist[1]; hist[1] = hist[2]; hist[2] = bit;

        if (score == LIMIT) { printf("Game over, the computer wins!\n"); break; }
        if (score == -LIMIT) { printf("Game over, you win!\n"); break; }
    }
    return 0;
}
