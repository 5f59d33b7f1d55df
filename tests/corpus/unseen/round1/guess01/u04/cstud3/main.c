#include <stdio.h>

/* Stage 2 */
int computerForecast;
int score;
int userInput = 0;
int previousMove;
int zeroZero, zeroOne, oneZero, oneOne;

int main()
{
    int round;
    printf("*** Mind Reader (Program 1) ***\n");
    printf("Written by C. Student, Thursday noon lab\n\n");
    printf("Choose 0 or 1 every round. You lose a point if the computer saw it coming\n");
    printf("and earn one if not. The game is over at 10 (you) or -10 (computer).\n");

    for (round = 1; score < 10 && score > -10; round++)
    {
        previousMove = userInput;
        if (previousMove == 0)
        {
            if (zeroZero > zeroOne) computerForecast = 0;
            else computerForecast = 1;
        }
        else
        {
            if (oneOne > oneZero) computerForecast = 1;
            else computerForecast = 0;
        }
        printf("\nRound %d - your choice (0, 1, or -1 to leave)? ", round);
        scanf("%d", &userInput);
        if (userInput == -1)
            break;
        if (previousMove == 0 && userInput == 0) zeroZero++;
        if (previousMove == 0 && userInput == 1) zeroOne++;
        if (previousMove == 1 && userInput == 0) oneZero++;
        if (previousMove == 1 && userInput == 1) oneOne++;
        if (userInput == computerForecast) score--;
        else score++;
        printf("You chose %d, the computer chose %d.\n", userInput, computerForecast);
        printf("Table 00:%d 01:%d 10:%d 11:%d\n", zeroZero, zeroOne, oneZero, oneOne);
        printf("Your score is now\n%d\n", score);
    }
    if (score == 10) printf("Congratulations, the victory is yours.\n");
    if (score == -10) printf("Sorry, you lost.\n");
    printf("Thanks for playing.\n");
    return 0;
}
