#include<stdio.h>

int main()
{
    int n00[2]={0,0},n01[2]={0,0},n10[2]={0,0},n11[2]={0,0};
    int *p;
    int old=0,last=0,x,ai,sc=0;
    printf("HW3 prediction game / Jonas Weber / 20417733\n");
    printf("input 0 or 1, computer predicts it. right: score-1  wrong: score+1\n");
    printf("input 9 to stop\n");
    for(;;)
    {
        if(old==0&&last==0) p=n00;
        else if(old==0&&last==1) p=n01;
        else if(old==1&&last==0) p=n10;
        else p=n11;
        if(p[0]>p[1]) ai=0;
        else if(p[0]<p[1]) ai=1;
        else ai=!last;

        printf("input:");
        scanf("%d",&x);
        if(x==9) break;
        if(x!=0&&x!=1){printf("error input\n");continue;}
        if(x==ai) sc--; else sc++;
        p[x]++;
        old=last;last=x;
        printf("score:%d\n",sc);
        if(sc>=10){printf("YOU WIN\n");break;}
        if(sc<=-10){printf("YOU LOSE\n");break;}
    }
    return 0;
}
