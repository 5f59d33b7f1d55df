#include <stdio.h>
#include <stdlib.h>
/* 作業一 */
int cnt[16];
int main()
{
    int s=0,k=0,a,b;
    printf("程式一：猜 0 或 1\n學號：B0000417  姓名：小阿魚\n");
    printf("說明：電腦先預測，你再輸入。猜中扣一分，猜錯加一分。\n到 10 分你贏，到 -10 分電腦贏，輸入 -1 離開。\n");
    for(;s<10&&s>-10;)
    {
        if(cnt[k*2]>cnt[k*2+1]) b=0;
        else if(cnt[k*2]<cnt[k*2+1]) b=1;
        else b=1-k%2;
        printf("請輸入 0 或 1：");
        scanf("%d",&a);
        if(a==-1)
        {
            printf("再見\n");
            system("PAUSE");
            return 0;
        }
        if(a!=0&&a!=1){printf("輸入錯誤\n");continue;}
        if(a==b) s--;
        else s++;
        printf("電腦預測：%d  目前分數：%d\n",b,s);
        cnt[k*2+a]++;
        k=(k*2+a)%8;
    }
    if(s==10) printf("恭喜你贏了\n");
    else printf("電腦贏了\n");
    system("PAUSE");
    return 0;
}
