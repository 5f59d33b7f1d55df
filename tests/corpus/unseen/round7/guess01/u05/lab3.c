#include <stdio.h>
#include <stdlib.h>

int main()
{
    int t[8][2] = {{0}};
    int x = 0, y = 0, z = 0, i = 0, sc = 0, me, pc, k;

    printf("Lab 3 - student no. 40417\n");
    printf("Enter bits. I predict each one. Right: -1, wrong: +1. We play to 15.\n");
    while (sc < 15 && sc > -15) {
        k = 4*x + 2*y + z;
        if (i < 3) pc = rand() % 2;
        else if (t[k][0] == t[k][1]) pc = z ? 0 : 1;
        else pc = t[k][0] < t[k][1];
        printf("bit: ");
        scanf("%d", &me);
        if (me != 0 && me != 1) {
            printf("A bit is 0 or 1!\n");
            continue;
        }
        if (me == pc) sc--; else sc++;
        if (i >= 3) t[k][me]++;
        x = y; y = z; z = me;
        i++;
        printf("score: %d\n", sc);
    }
    if (sc == 15) printf("player wins in %d moves\n", i);
    else printf("pc wins in %d moves\n", i);
    return 0;
}
