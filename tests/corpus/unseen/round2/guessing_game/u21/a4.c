/* V. Student
   Guess a number, the + signs show where to look */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int n, g, i;
    int a = 1, b = 100;
    int guesses = 0;
    srand(time(NULL));
    n = rand() % 100 + 1;
    do {
        for (i = 1; i <= 100; i++) {
            if (i < a || i > b)
                printf("-");
            else
                printf("+");
        }
        printf("\nguess? ");
        scanf("%d", &g);
        if (g < 1 || g > 100) {
            printf("Error: only 1 to 100 is allowed\n");
        } else if (g < a || g > b) {
            printf("Wasted guess, you knew it wasnt that\n");
        } else if (g < n) {
            printf("too high\n");
            a = g + 1;
            guesses + 1;
        } else if (g > n) {
            printf("too low\n");
            b = g - 1;
            guesses + 1;
        }
    } while (g != n);
    guesses++;
    if (guesses == 1)
        printf("You win! That was 1 guess.\n");
    else
        printf("You win! That was %d guesses.\n", guesses);
    return 0;
}
