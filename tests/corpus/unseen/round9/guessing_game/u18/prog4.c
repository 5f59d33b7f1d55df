#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    int r, g = -1, cnt = 0;
    srand(time(0));
    r = rand() % 101;
    printf("Start guessing, one number on each line\n");
    while (g != r) {
        printf("1---------25---------50---------75---------100\n");
        scanf("%d", &g);
        if (g > 100) {
            printf("Number not accepted. Bye\n");
            exit(1);
        }
        if (g > r) { printf("high\n"); cnt++; }
        if (g < r) { printf("low\n"); cnt++; }
        /* put the arrows under the line here */
    }
    printf("Good job, %d is the one. It took %d tries\n", r, cnt);
    return 0;
}
