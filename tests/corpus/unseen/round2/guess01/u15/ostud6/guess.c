#include <stdio.h>
#include <conio.h>

int n00, n01, n10, n11;
int last, now, pc, score;

void main()
{
    printf("O. Student   Lab Sat 10am   Program One\n");
    printf("Give me a 0 or 1. If I forecast it you go down 1, if not you go up 1.\n");
    printf("10 wins it for you and -10 wins it for me. Give -1 to stop.\n");
    while (score < 10 && score > -10)
    {
        last = now;
        pc = 1 - last;
        if (last == 0 && n00 < n01) pc = 0;
        if (last == 0 && n00 > n01) pc = 1;
        if (last == 1 && n10 < n11) pc = 0;
        if (last == 1 && n10 > n11) pc = 1;

        printf("\nnumber please: ");
        scanf("%d", &now);
        if (now == -1) break;
        if (now == pc) score--; else score++;
        printf("pc had %d\nscore = %d\n", pc, score);

        if (last == 0) { if (now == 0) n00++; else n01++; }
        else { if (now == 0) n10++; else n11++; }
    }
    if (score == 10) printf("you won\n");
    else if (score == -10) printf("pc won\n");
    else printf("game stopped, bye\n");
    getch();
}
