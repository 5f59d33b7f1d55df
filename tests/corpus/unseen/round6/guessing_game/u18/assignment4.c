#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    int secret, guess;
    int done = 0;

    // get the random number
    srand(time(NULL));
    secret = rand() % 101;
    printf("(testing: %d)\n", secret);

    while (done == 0) {
        printf("Enter a guess up to 100:\n");
        scanf("%d", &guess);
        if (guess > 100) {
            printf("I said up to 100. Goodbye.\n");
            return 1;
        }
        if (guess == secret) {
            printf("Ding ding ding! That's right.\n");
            done = 1;
        } else if (secret > guess) {
            printf("Your guess was too high.\n");
        } else {
            printf("Your guess was too low.\n");
        }
    }
    return 0;
}
