/* number game - A. Student */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int n, g, i, t = 0, lo = 1, hi = 100;
    srand(time(NULL));
    n = rand() % 100 + 1;
    do {
        putchar('[');
        for (i = 1; i <= 100; i++)
            putchar(i >= lo && i <= hi ? '*' : ' ');
        printf("]\nenter number:");
        scanf("%d", &g);
        t++;
        if (g < lo || g > hi) {
            printf("cant be that one!\n");
        } else if (g < n) {
            printf("too low\n");
            lo = g + 1;
        } else if (g > n) {
            printf("too high\n");
            hi = g - 1;
        }
    } while (g != n);
    printf("good job, you got it in %d %s\n", t, t == 1 ? "try" : "tries");
    return 0;
}
