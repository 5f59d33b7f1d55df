#include <stdio.h>
#include <stdlib.h>

int forecast, score, input, previous;
int 00, 01, 10, 11;

int main()
{
    printf("Guess game, fwo8, lab thursday\n");
    printf("guess 0 or 1 and try to trick the computer\n")

    while (input != -1) {
        previous = input;
        if (previous = 0) {
            if (00 > 01) forecast = 0;
            else forecast = 1;
        }
        else if (previous = 1) {
            // same thing here

        printf("your guess: ");
        scanf("%d", input);
        if (input == forecast)
            score--;
            00++;
        else
            score++;
        printf("score %d\n", Score);
    }
    // wont build, emailed TA
    return 0;
}
