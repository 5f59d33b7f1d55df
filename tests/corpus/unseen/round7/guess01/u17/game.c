// author: fwick5
#include <stdio.h>

int zeroAfter[8];
int oneAfter[8];
int log_[40];    // keep the moves
int turns = 3;
int score;

int main() {
    int mine, yours, idx;
    printf("0/1 GAME   author fwick5   lab Mon 10am\n");
    printf("Put in 0 or 1. Computer matches you = score down. Computer misses = score up.\n");
    printf("10 you win, -10 computer wins, -1 is exit\n");
    while (score >= -10 && score <= 10) {
        idx = log_[(turns-3) % 40]*4 + log_[(turns-2) % 40]*2 + log_[(turns-1) % 40];
        mine = 1 - idx % 2;
        if (zeroAfter[idx] > oneAfter[idx]) mine = 0;
        if (zeroAfter[idx] < oneAfter[idx]) mine = 1;

        printf("----------------\nTurn %d, input: ", turns - 2);
        scanf("%d", &yours);
        if (yours < 0) {
            printf("exit requested, closing\n");
            return 0;
        }
        if (yours == 0) zeroAfter[idx]++;
        else { yours = 1; oneAfter[idx]++; }
        log_[turns % 40] = yours;
        turns++;
        if (mine == yours) score--;
        else score++;
        printf("computer had %d\nSCORE %d\n", mine, score);
    }
    if (score > 0) printf("you win\n");
    else printf("computer wins\n");
    return 0;
}
