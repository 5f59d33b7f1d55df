/* lab5.c - A. Student
   Picks a random number and lets the user hunt for it. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
    int n, g, c = 0;
    srand((unsigned) time(NULL));
    n = 1 + rand() % 100;
    puts("I have a number between 1 and 100. Can you find it?");
    for (;;)
    {
        printf("? ");
        scanf("%d", &g);
        if (g < 1 || g > 100)
        {
            puts("Error: only 1 through 100 allowed.");
            continue;
        }
        c++;
        if (g == n)
            break;
        printf("%d is too %s.\n", g, g < n ? "small" : "large");
    }
    printf("Excellent! %d it is. You used %d guess%s.\n", n, c, c == 1 ? "" : "es");
    return 0;
}
