#include <stdio.h>
int score, choice, prediction;
int main() {
    prediction = 1;
    printf("0 or 1? ");
    scanf("%d", &choice);
    if (prediction == choice) --score; else ++score;
    printf("score %d\n", score);
    return 0;
}
