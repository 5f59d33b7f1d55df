#include <stdio.h>

// stage 4 - three moves of memory
int chose0[2][2][2];
int chose1[2][2][2];
int back1, back2, back3;
int score, forecast, input;

int main(int argc, char *argv[])
{
    printf("Assignment: Guess01\nName: T. Student\nSection: Mon 11am\n");
    printf("\nThe computer secretly picks the number it expects from you, 0 or 1.\n");
    printf("You lose 1 if it was right and gain 1 if it was wrong.\n");
    printf("The game goes until 10 or -10, unless you enter -1.\n");

    while (score * score < 100) {
        if (chose0[back3][back2][back1] > chose1[back3][back2][back1]) {
            forecast = 0;
        } else if (chose0[back3][back2][back1] < chose1[back3][back2][back1]) {
            forecast = 1;
        } else {
            forecast = back1 ^ 1;
        }
        printf("\nSecret pick made. And yours (0 or 1)? ");
        scanf("%d", &input);
        if (input == -1) {
            printf("Ending with a score of %d. Goodbye.\n", score);
            return 0;
        }
        if (input == forecast) score--; else score++;
        printf("Expected %d, got %d. The score stands at %d.\n", forecast, input, score);
        if (input == 0) chose0[back3][back2][back1]++;
        else chose1[back3][back2][back1]++;

        back1 = input;
        back2 = back1;
        back3 = back2;
    }
    if (score < 0) printf("\nThe computer figured you out and wins.\n");
    else printf("\nYou win, the computer never figured you out.\n");
    return 0;
}
