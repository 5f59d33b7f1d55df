// old one, dont grade
#include <stdio.h>
#include <stdlib.h>
int main()
{
    int total = 0, pick = 0;
    while (pick != -1) {
        printf("Total so far = %d | your pick = ", total);
        scanf("%d", &pick);
        if (pick == rand()%2) total--; else total++;
    }
}
