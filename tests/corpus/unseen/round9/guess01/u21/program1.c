#include <stdio.h>
#include <stdlib.h>
int forecast, score, input, prev;
int 00count, 01count, 10count, 11count;

int main() {
    printf("Garrick Olumbe lab tues\n");
    printf("guess 0 or 1 and beat the computer\n")
    while (input != -1) {
        forecast = rand() % 2;
        if (prev == 0) {
            if (00count > 01count) forecast = 0;
            else forecast = 1;
        if (prev == 1) {
            // same thing here
        }
        printf("your guess: ");
        scanf("%d", input);
        if (forecast = input) score--;
        else score++;
        printf("score %d\n", Score);
    }
    return 0;
}
