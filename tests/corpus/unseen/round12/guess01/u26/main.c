#include <stdio.h>
#include <stdlib.h>

int forecast, score, input, previous;
int 00, 01, 10, 11;   //table variables

int main()
{
    printf("Program 1\nAuthor: Milo Dunderry\nLab: tues\n");
    printf("pick 0 or 1 and dont let the computer guess it\n");

    while (input != -1) {
        previous = input;
        forecast = rand() % 2;
        if (previous = 0) {
            if (00 > 01) forecast = 0;
            else forecast = 1;
        }
        printf("pick: ");
        scanf("%d", input);
        if (input == forecast) score--;
        else score++
        printf("score %d\n", score);

        if (previous == 0 && input == 0) 00++;
        // ran out of time, it was working before i added the table
    return 0;
}
