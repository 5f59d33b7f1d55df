#include <stdio.h>

int score, input, forecast;
int one_ago, two_ago, three_ago;
int k[16];

void addOne(int counter) {
    counter = counter + 1;
}

void header(void) {
    printf("=========== PROGRAM 1 ===========\n author ... ypb3\n lab ...... Mon 10\n=================================\n");
    printf("Pick 0 or 1. The computer learns as you go! Its correct forecasts take a point away\nand its wrong ones add a point. Get +10 before it gets -10.\n");
}

int main(void) {
    header();
    while (1) {
        int spot = 8*three_ago + 4*two_ago + 2*one_ago;
        if (k[spot] > k[spot+1]) { forecast = 0; }
        else if (k[spot] < k[spot+1]) { forecast = 1; }
        else { forecast = 1 - one_ago; }

        printf("\n[score %d] your pick: ", score);
        scanf("%d", &input);
        if (input == -1) { printf("Closing the game now.\n"); return 0; }
        addOne(k[spot + input]);
        three_ago = two_ago; two_ago = one_ago; one_ago = input;
        printf("forecast was %d\n", forecast);
        if (forecast != input) { score++; } else { score--; }
        if (score == 10) { printf("[score 10] You win, nice job.\n"); return 0; }
        if (score == -10) { printf("[score -10] Computer wins.\n"); return 0; }
    }
}
