#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
    int me = 0, pc = 0, t, d, go;
    srand(time(NULL));
    printf("PIG - first to 50\n");
    for (;;) {
        t = 0;
        do {
            d = 1 + rand() % 6;
            printf("Your roll: %d\n", d);
            if (d == 1) { t = 0; printf("Unlucky, turn over\n"); break; }
            t += d;
            printf("You have %d this turn. Enter 1 to roll or 0 to hold: ", t);
            scanf("%d", &go);
        } while (go);
        me += t;
        printf("[You %d] [Computer %d]\n", me, pc);
        if (me >= 50) { printf("You are the winner!\n"); break; }
        t = 0;
        while (t < 20) {
            d = 1 + rand() % 6;
            printf("Computer's roll: %d\n", d);
            if (d == 1) { t = 0; printf("Computer loses its turn\n"); break; }
            t += d;
        }
        if (t) printf("Computer holds at %d\n", t);
        pc += t;
        printf("[You %d] [Computer %d]\n", me, pc);
        if (pc >= 50) { printf("The computer is the winner!\n"); break; }
    }
    return 0;
}
