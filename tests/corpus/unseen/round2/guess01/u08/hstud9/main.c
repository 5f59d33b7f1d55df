#include <stdio.h>
#include "table.h"

int main() {
    int row = 0, moves = 0, score = 0, in, f;
    printf("Prog 1 / H. Student / Lab Tuesday 10\n");
    printf("Try to be unpredictable with 0s and 1s. A match with my forecast costs\n"
           "a point and anything else earns one. First to +10 (you) or -10 (me).\n");
    while (1) {
        f = lookUp(row);
        printf("Next move (-1 exits): ");
        scanf("%d", &in);
        if (in < 0) { printf("Closing the game.\n"); return 0; }
        if (in > 1) continue;
        if (in == f) score--; else score++;
        if (moves >= 3) remember(row, in); // need three real moves first
        row = (row * 2 + in) % 8;
        moves++;
        showTable();
        printf("moves=%d forecast=%d score=%d\n", moves, f, score);
        if (score >= 10 || score <= -10) break;
    }
    printf("%s won after %d moves\n", score > 0 ? "Player" : "Computer", moves);
    return 0;
}
