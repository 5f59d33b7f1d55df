/*
 * Lab 5, question 2
 * do-while practice: guess the random number
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int key, entry, n = 0;

    srand(time(0));
    key = rand() % 100 + 1;

    do
    {
        printf("Enter no. (1 to 100) : ");
        scanf("%d", &entry);
        n++;

        if (entry < 1 || entry > 100)
            printf("INVALID INPUT\n");
        else if (entry > key)
            printf("Try a smaller number\n");
        else if (entry < key)
            printf("Try a bigger number\n");
    } while (entry != key);

    printf("\n*** BINGO ***\nTotal attempts : %d\n", n);
    return 0;
}
