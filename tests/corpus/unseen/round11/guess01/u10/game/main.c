#include <stdio.h>
#include <ctype.h>

struct row { int z; int o; } table[8];
char last[3] = {'0','0','0'};
int score = 0;

int main()
{
    int ch;
    printf("Binary Duel -- Hollis Brackenridge-Oum -- Lab 6\n");
    printf("Press 0 or 1 then enter. I try to call it first. My hits count down and my misses count up,\nand we stop at ten either way. Q quits.\n");
    printf("0/1/Q: ");
    while ((ch = getchar()) != EOF) {
        if (toupper(ch) == 'Q') { printf("Bye now\n"); break; }
        if (ch != '0' && ch != '1') continue;

        struct row *r = &table[(last[0]-48)*4 + (last[1]-48)*2 + (last[2]-48)];
        char call = last[2]=='0' ? '1' : '0';
        if (r->z > r->o) call = '0';
        if (r->o > r->z) call = '1';

        if (call == ch) { score--; printf("Hit!  "); }
        else { score++; printf("Miss! "); }
        printf("Score %d\n", score);
        if (ch == '0') r->z++; else r->o++;
        last[0] = last[1]; last[1] = last[2]; last[2] = ch;

        if (score == 10) { printf("Winner: player\n"); break; }
        if (score == -10) { printf("Winner: computer\n"); break; }
        printf("0/1/Q: ");
    }
    return 0;
}
