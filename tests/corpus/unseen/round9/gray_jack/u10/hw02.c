#include "poker.h"

/* 印出規則 */
void rule(void)
{
    printf("遊戲規則: 先發兩張牌(1~10點), 可以繼續要牌.\n");
    printf("超過21點就爆了, 比莊家接近21點就贏.\n");
}

/* 發兩張牌, 傳回總和 */
int fapai(void)
{
    int a,b;
    a=pai(); b=pai();
    printf("\n你的牌: %d %d\n",a,b);
    return a+b;
}

/* 傳入點數, 傳回要牌以後的點數 */
int jiapai(int sum)
{
    int k=0,c;
    printf("目前點數: %d\n",sum);
    while(sum<MAX){
        printf("還要牌嗎? (1:要 0:不要) ");
        scanf("%d",&k);
        if(k==0) break;
        c=pai();
        sum+=c;
        printf("抽到 %d\n目前點數: %d\n",c,sum);
    }
    return sum;
}

/* 傳入兩邊的點數, 印出輸贏 */
void bi(int p,int z)
{
    printf("莊家點數: %d\n",z);
    if(p>MAX) printf("你爆了, 你輸了!\n");
    else if(z>MAX) printf("莊家爆了, 你贏了!\n");
    else if(p>z) printf("你贏了!\n");
    else if(p<z) printf("你輸了!\n");
    else printf("平手\n");
}

/* 主程式 */
int main()
{
    int p,again;
    srand(time(NULL));
    rule();
    do{
        p=jiapai(fapai());
        bi(p,15+pai());
        printf("再玩一次? (1:是 0:否) ");
        scanf("%d",&again);
    }while(again==1);
    system("pause");
    return 0;
}
