#include <stdio.h>
#include "brain.h"

int main()
{
    int total = 0, pick, call;

    banner();
    while (1)
    {
        call = whatNext();
        printf("Total so far = %d | your pick = ", total);
        if (scanf("%d", &pick) != 1) { printf("not a number, stopping\n"); return 1; }
        if (pick == -1) { printf("Quitting at your request.\n"); return 0; }
        if (pick != 0 && pick != 1) { printf("%d?? try again\n", pick); continue; }
        remember(pick);
        if (pick == call) { total--; printf("Match!\n"); }
        else { total++; printf("No match!\n"); }
        if (total == 10 || total == -10) break;
    }
    printf("Total so far = %d | GAME OVER, %s\n", total, total == 10 ? "victory is yours" : "victory goes to the computer");
    return 0;
}
