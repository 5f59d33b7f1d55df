#include <stdio.h>
#define MAX 40   //should be plenty

int moves[MAX+3];
int zero[8];
int one[8];

int main() {
    int score = 0;
    int i;
    printf("CS 141 Prog 1\nAnselm Crabtwig\nTues 8am\n\n");
    printf("Fool the computer by typing 0 or 1. Fooled: +1. Not fooled: -1.\nThe game goes until the score is 10 or -10. Type -1 to exit.\n\n");

    for (i = 3; i < MAX+3; i++) {
        int row = 4*moves[i-3] + 2*moves[i-2] + moves[i-1];
        int f;
        if (zero[row] == one[row]) {
            f = (moves[i-1] == 0);
        } else {
            f = (one[row] > zero[row]);
        }

        printf("#%d) ", i-2);
        printf("0 or 1 --> ");
        scanf("%d", &moves[i]);
        if (moves[i] == -1) {
            printf("exit chosen, goodbye\n");
            return 0;
        }
        if (moves[i] == 0) zero[row]++;
        if (moves[i] == 1) one[row]++;
        if (moves[i] == f) {
            printf("Not fooled. Score %d\n", --score);
        } else {
            printf("Fooled! Score %d\n", ++score);
        }
        if (score == 10 || score == -10) break;
    }
    if (score == 10)
        printf("You are the winner\n");
    else
        printf("The computer is the winner\n");
    return 0;
}
