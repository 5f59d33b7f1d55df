/***************************
 * Guess01   netid sgrel4  *
 ***************************/
#include <stdio.h>

int r1z, r1o, r2z, r2o, r3z, r3o, r4z, r4o, r5z, r5o, r6z, r6o, r7z, r7o, r8z, r8o;
int first, second, third;  // third is the newest
int total, entry, cf;

void think()
{
    int z, o;
    if (!first && !second && !third) { z = r1z; o = r1o; }
    if (!first && !second &&  third) { z = r2z; o = r2o; }
    if (!first &&  second && !third) { z = r3z; o = r3o; }
    if (!first &&  second &&  third) { z = r4z; o = r4o; }
    if ( first && !second && !third) { z = r5z; o = r5o; }
    if ( first && !second &&  third) { z = r6z; o = r6o; }
    if ( first &&  second && !third) { z = r7z; o = r7o; }
    if ( first &&  second &&  third) { z = r8z; o = r8o; }
    cf = (z == o) ? !third : (o > z);
}

void learn()
{
    if (!first && !second && !third) { if (entry) r1o++; else r1z++; }
    if (!first && !second &&  third) { if (entry) r2o++; else r2z++; }
    if (!first &&  second && !third) { if (entry) r3o++; else r3z++; }
    if (!first &&  second &&  third) { if (entry) r4o++; else r4z++; }
    if ( first && !second && !third) { if (entry) r5o++; else r5z++; }
    if ( first && !second &&  third) { if (entry) r6z++; else r6z++; }
    if ( first &&  second && !third) { if (entry) r7o++; else r7z++; }
    if ( first &&  second &&  third) { if (entry) r8o++; else r8z++; }
    first = second;
    second = third;
    third = entry;
}

int main()
{
    printf("Guess01\nAuthor: sgrel4\nLab: Thurs 8am\n\n");
    printf("Instructions: keep entering 0 or 1 and try not to be forecast. Being forecast\ncosts 1, escaping earns 1. Finish on 10 to win, on -10 to lose. -1 leaves.\n\n");
    do {
        think();
        printf("Forecast ready. Input --> ");
        scanf("%d", &entry);
        if (entry == -1) break;
        total = total + (entry == cf ? -1 : 1);
        printf("\tforecast %d\tinput %d\tscore %d\n", cf, entry, total);
        learn();
    } while (total != 10 && total != -10);

    if (total == 10) printf("Well done, you outsmarted the computer.\n");
    else if (total == -10) printf("The computer outsmarted you.\n");
    else printf("Stopped early.\n");
    return 0;
}
