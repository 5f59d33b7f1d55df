#include <stdio.h>

int zero[8], one[8];
int moves[5000];
int count = 0;
int total = 0;

void showTable() {
    int i;
    printf("   last three | then 0 | then 1\n");
    for (i = 0; i < 8; i++)
        printf("     %d %d %d    |   %d    |   %d\n", (i>>2)&1, (i>>1)&1, i&1, zero[i], one[i]);
}

int main() {
    int x, g, r = 0;
    printf("Program 1. Student: bnw8. Section: Tue noon.\n");
    printf("The computer studies your habits and guesses if you will say 0 or 1.\nIts hits lower the score, its misses raise it. -10 = computer wins, 10 = you win, -1 = exit.\n");
    while (total*total < 100) {
        if (count == 0) g = 1;
        else g = 1 - moves[count-1];
        if (count >= 3) {      // need 3 real moves before the table means anything
            r = 4*moves[count-3] + 2*moves[count-2] + moves[count-1];
            if (zero[r] > one[r]) g = 0;
            if (zero[r] < one[r]) g = 1;
        }
        printf("\n");
        showTable();
        printf("Choice for move %d:", count+1);
        scanf(" %d", &x);
        if (x == -1) break;
        if (x != 0 && x != 1) continue;
        if (count >= 3) { if (x == 0) zero[r]++; else one[r]++; }
        moves[count++] = x;
        if (x == g) total -= 1; else total += 1;
        printf("Current score: %d\n", total);
    }
    if (total == 10) printf("Player is victorious.\n");
    else if (total == -10) printf("Computer is victorious.\n");
    printf("End of program.\n");
    return 0;
}
