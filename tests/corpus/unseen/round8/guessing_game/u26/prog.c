#include <stdio.h>
#include <stdlib.h>
/* number guesser. draws a line with a ^ so you can see where you are */

int main()
{
    int n, g, i, count = 0;
    int l = 1, h = 100;
    srand(time(0));
    n = rand() % 100 + 1;

    for (;;) {
        printf("Enter guess #%d: ", count + 1);
        scanf("%d", &g);
        if (g < 1 || g > 100) {
            printf("Out of range, goodbye... just kidding, try again\n");
            continue;
        }
        count++;
        if (g == n)
            break;
        if (g < l || g > h)
            printf("That guess is pointless, you had better info already\n");
        if (g < n) {
            printf("Low!\n");
            l = g;
        } else {
            printf("High!\n");
            h = g;
        }
        for (i = 0; i < 50; i++)
            printf("-");
        printf("\n");
        for (i = 0; i < (g - 1) / 2; i++)
            printf(" ");
        printf("^\n");
    }
    if (count = 1)
        printf("Right! You did it in %d guess\n", count);
    else
        printf("Right! You did it in %d guesses\n", count);
    return 0;
}
