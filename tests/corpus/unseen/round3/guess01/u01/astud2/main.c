#include <stdio.h>
int t[8][2];
int m1,m2,m3,score,f,in,turn=1;
int main()
{
    char name[40];
    printf("Prog 1 Guess01\nAuthor: A. Student\nLab: Wed 9\n\n");
    printf("Type 0 or 1 and I try to predict it. I get it, score drops. I miss, score rises.\n-10 is my win and 10 is yours. -1 quits.\n");
    printf("What should I call you? ");
    scanf("%39s",name);
    while(score>-10&&score<10){
        int r=m3*4+m2*2+m1;
        if(t[r][0]>t[r][1]) f=0;
        else if(t[r][0]<t[r][1]) f=1;
        else f=!m1;
        printf("%d) %s, 0 or 1? ",turn,name);
        scanf("%d",&in);
        if(in==-1){ printf("later %s\n",name); return 0; }
        if(in!=0&&in!=1){ printf("no.\n"); continue; }
        if(in==f) score--; else score++;
        printf("I had %d. score %d\n",f,score);
        t[r][in]++;
        m3=m2;m2=m1;m1=in;
        turn++;
    }
    if(score==10) printf("%s wins, well played\n",name);
    else printf("I win. Humans are so predictable\n");
    return 0;
}
