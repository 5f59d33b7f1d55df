#include <stdio.h>
#include <stdlib.h>
int cnt[16]={0};
int main(){
    int p1=0,p2=0,p3=0,s=0,x,k,f;
    printf("程式一 猜0或1\n作者: 小石頭 學號 B0412  實習課: 星期三\n");
    printf("規則: 電腦猜中就扣一分, 猜錯就加一分\n到10分玩家贏, 到-10分電腦贏, 輸入-1離開\n");
    while(s!=10&&s!=-10){
        k=p3*8+p2*4+p1*2;   //第幾列
        if(cnt[k]>cnt[k+1])f=0;
        else if(cnt[k]<cnt[k+1])f=1;
        else f=(p1+1)%2;
        printf("請輸入(0/1):");
        scanf("%d",&x);
        if(x==-1){printf("再見\n");return 0;}
        if(x!=0&&x!=1){printf("輸入錯誤\n");continue;}
        cnt[k+x]++;
        if(x==f)s--;
        else s++;
        printf("電腦猜%d 目前分數%d分\n",f,s);
        p3=p2;p2=p1;p1=x;
    }
    if(s==10)printf("恭喜你贏了!\n");
    else printf("你輸了, 電腦獲勝\n");
    return 0;
}
