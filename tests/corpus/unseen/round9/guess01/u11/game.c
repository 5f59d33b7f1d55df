#include <stdio.h>

struct row { int zero; int one; } rows[8];

int main() {
    int x = 0, y = 0, z = 0;
    int score = 0, input = 0, prediction;

    printf("*****************************\n* Anwen Drossel   Lab: Th 1 *\n* Project 1                 *\n*****************************\n");
    printf("Type 0 or 1 and the AI will try to predict it. Score goes down if it does and up if it doesn’t.\nReach 10 to win, -10 and the AI wins. -1 quits.\n");

    while (input != -1) {
        int i = x * 4 + y * 2 + z;
        if (rows[i].zero > rows[i].one) prediction = 0;
        else if (rows[i].zero < rows[i].one) prediction = 1;
        else prediction = z; // tie -> use last move

        printf("\nInput --> ");
        scanf("%d", &input);
        if (input == 0 || input == 1) {
            if (input == 0) rows[i].zero++; else rows[i].one++;
            if (input == prediction) score -= 1; else score += 1;
            printf("AI prediction: %d\nCurrent score: %d\n", prediction, score);
            x = y; y = z; z = input;
        }
        if (score == -10) { printf("Congratulations, you win!\n"); return 0; }
        if (score == 10) { printf("Sorry, the AI wins.\n"); return 0; }
    }
    printf("Goodbye!\n");
    return 0;
}
