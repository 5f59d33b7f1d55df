#include <stdio.h>
int cnt[8][2];
int p1,p2,p3,score,fc;
int main()
{
    char ch;
    int u,k;
    printf("A. Student - CS lab Tues - Guess01\n");
    printf("Give me 0 or 1. If my forecast matches the score goes down, if not it goes up. It ends at -10 or 10. Enter -1 to exit.\n");
    while(score<10 && score>-10)
    {
        k=4*p3+2*p2+p1;
        if(cnt[k][0]==cnt[k][1]) fc=1-p1;
        else fc=cnt[k][1]>cnt[k][0];
        printf("Input: ");
        scanf(" %c",&ch);
        u=ch-'0';
        if(u==-1){
            printf("Exiting\n");
            return 0;
        }
        if(u!=0&&u!=1){
            printf("Bad input\n");
            continue;
        }
        cnt[k][u]++;
        p3=p2; p2=p1; p1=u;
        if(u==fc) score--; else score++;
        printf("Forecast %d, score is %d\n",fc,score);
    }
    printf(score>0?"You win\n":"Computer wins\n");
    return 0;
}
