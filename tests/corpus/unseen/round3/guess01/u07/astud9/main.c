#include <stdio.h>
#include "stuff.h"

int main()
{
    int x, f, row, moves = 0;
    hello();
    while (1) {
        row = hist & 7;
        f = n0[row] == n1[row] ? !(hist & 1) : n1[row] > n0[row];
        printf("[move %d, score %+d] ", moves + 1, score);
        if (scanf("%d", &x) != 1 || x == -1) {
            printf("Game abandoned.\n");
            return 0;
        }
        if (x != 0 && x != 1) continue;
        if (moves >= 3) { // dont count until there is 3 real moves
            if (x) n1[row]++;
            else n0[row]++;
        }
        hist = (hist * 2 + x) % 8;
        moves++;
        if (f == x) { score--; printf("\033[31mpredicted\033[0m\n"); }
        else { score++; printf("\033[32mnot predicted\033[0m\n"); }
        if (score == 10 || score == -10) break;
    }
    printf("Game over after %d moves with score %+d\n", moves, score);
    return 0;
}
