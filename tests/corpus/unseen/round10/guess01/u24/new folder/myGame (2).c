#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>

// lean is + if they like 1 in that spot and - if they like 0
int lean[8];
int L1,L2,L3;
int SCORE;
char line[80];

int main()
{
        int me, you;
        printf("ZERO OR ONE\nprogram 1 from ihs15, lab friday 1pm\n");
        printf("Goal: enter 0s and 1s I can't predict and push the score up to 10.\n\n");
        printf("Want to see the full rules? (y/n) ");
        fgets(line,80,stdin);
        if(tolower(line[0])=='y'){
                printf("* I choose first, in secret\n* if we match the score goes down 1, if not up 1\n* -10 means I won\n* -1 gets you out\n");
        }
top:
        if(lean[L1+2*L2+4*L3]>0) me=1;
        else if(lean[L1+2*L2+4*L3]<0) me=0;
        else if(L1) me=0;
        else me=1;
        printf("\nTHE SCORE IS\n%d\n",SCORE);
        if(SCORE==10) goto good;
        if(SCORE==-10) goto bad;
ask:
        printf("0 OR 1?\n");
        if(!fgets(line,80,stdin)) return 1;
        you=atoi(line);
        if(you==-1) goto out;
        if(you!=0&&you!=1) goto ask;
        if(you==me) SCORE--; else SCORE++;
        lean[L1+2*L2+4*L3]+= you?1:-1;
        L3=L2;L2=L1;L1=you;
        goto top;
good:
        printf("WOW. WELL PLAYED, CHAMP\n");
        goto out;
bad:
        printf("BETTER LUCK NEXT TIME\n");
out:
        printf("SEE YA\n");
        return 0;
}
