#include <stdio.h>

int cnt[8][2];
int prev1, prev2, prev3;
int score = 0, userNum = 0, compNum;

int main()
{
    printf("Program 1 -- bls29 -- Lab Wed 12pm\n");
    printf("The computer guesses your next 0 or 1. Right guess, score -1. Wrong guess, score +1.\n");
    printf("Computer wins at -10, human wins at 10. -1 to quit.\n");

    while (score != 10 && score != -10) {
        int row = prev3 * 4 + prev2 * 2 + prev1;
        if (cnt[row][0] > cnt[row][1])
            compNum = 0;
        else if (cnt[row][0] < cnt[row][1])
            compNum = 1;
        else
            compNum = 1 - prev1;

        printf("Number please: ");
        scanf("%d", &userNum);
        if (userNum == -1) {
            printf("Quitting\n");
            break;
        }
        cnt[row][userNum]++;

        //move everything over
        prev1 = userNum;
        prev2 = prev1;
        prev3 = prev2;

        if (userNum == compNum)
            score -= 1;
        else
            score += 1;
        printf("Guess was %d so score = %d\n", compNum, score);
    }
    if (score == 10)
        printf("Human wins\n");
    if (score == -10)
        printf("Computer wins\n");
    return 0;
}
