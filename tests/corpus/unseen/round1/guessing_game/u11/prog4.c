#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int r, g = -1, c = 0, i;
    int lo = 1, hi = 100;
    srand(time(NULL));
    r = rand() % 100 + 1;
    while (g != r)
    {
        for (i = 1; i <= 100; i++)
        {
            putchar(i < lo || i > hi ? 'x' : 'O');
        }
        printf("\nEnter guess: ");
        scanf("%d", &g);
        c++;
        if (g > 100)
        {
            printf("Out of range!\n");
        }
        else if (g < lo || g > hi)
        {
            printf("Poor guess, that was crossed off already.\n");
        }
        else if (g < r)
        {
            printf("The number is higher.\n");
            lo = g + 1;
        }
        else if (g > r)
        {
            printf("The number is lower.\n");
            hi = g - 1;
        }
    }
    printf("You guessed it in %d %s\n", c, c == 1 ? "try" : "tries");
    system("pause");
    return 0;
}
