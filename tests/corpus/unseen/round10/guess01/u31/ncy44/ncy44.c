#include <stdio.h>
#include <stdlib.h>

int said0[2][2][2], said1[2][2][2];
int x, y, z;
int right = 0, wrong = 0;

int main() {
    int played = 0, best = 0;
    printf("Program One: Can You Be Random?\nncy44 / Thursday 11:00 lab\n\n");
    printf("Type 0 or 1 each time. I’ll try to see it coming. The score is my misses minus my hits;\nyou’re after 10 and I’m after -10. Type -1 when you’ve had enough.\n");

    while (wrong - right != 10 && right - wrong != 10) {
        int call, n;
        if (played < 3)
            call = rand() % 2;   // nothing to go on yet
        else if (said0[x][y][z] == said1[x][y][z])
            call = z == 0;
        else
            call = said0[x][y][z] < said1[x][y][z];

        printf("\nGo ahead: ");
        scanf("%d", &n);
        if (n == -1) {
            printf("That’s it then, you played %d moves.\n", played);
            return 0;
        }
        if (n > 1 || n < 0) { printf("0 or 1 please\n"); continue; }
        if (played >= 3) {
            if (n == 1) said1[x][y][z]++;
            else said0[x][y][z]++;
        }
        x = y; y = z; z = n;
        played++;
        if (n == call) right++; else wrong++;
        if (wrong - right > best) best = wrong - right;
        printf("Hits %d, misses %d (%.0f%% accurate)   Best score: %d   Score: %d\n", right, wrong, 100.0 * right / played, best, wrong - right);
    }
    if (right > wrong) printf("You can’t be random. I win in %d moves.\n", played);
    else printf("Turns out you can! You win in %d moves.\n", played);
    return 0;
}
