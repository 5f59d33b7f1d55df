#include <stdio.h>
#include "poker.h"

int main()
{
    char again = 'y';
    int me;
    srand(time(NULL));
    rule();
    while (again == 'y') {
        me = more(pai(), pai());
        judge(me, 15 + pai());
        printf("再玩一次嗎?(y/n) ");
        scanf(" %c", &again);
    }
    system("PAUSE");
    return 0;
}

//印出規則
void rule()
{
    char title[12] = "Gray Jack";
    int i;
    for (i = 0; i < 12; i++) putchar(title[i]);
    printf("\n規則:一開始發兩張牌(1~10點),可以繼續要牌\n");
    printf("超過21點就爆掉,比電腦接近21點的人獲勝\n");
}

//傳回一張牌
int pai()
{
    return (rand() % 10) + 1;
}

//傳入兩張牌,傳回最後的點數
int more(int a, int b)
{
    int sum = a + b;
    char c;
    printf("你的牌: %d , %d\n目前點數: %d\n", a, b, sum);
    for (; sum < MAX;) {
        printf("要加牌嗎?(y/n) ");
        scanf(" %c", &c);
        if (c != 'y') break;
        a = pai();
        sum = sum + a;
        printf("抽到 %d\n目前點數: %d\n", a, sum);
    }
    return sum;
}

//傳入雙方點數,印出輸贏
void judge(int me, int pc)
{
    printf("電腦點數: %d\n", pc);
    if (me > MAX) printf("爆了,你輸了\n");
    else if (pc > MAX) printf("電腦爆了,你贏了\n");
    else if (me > pc) printf("你贏了\n");
    else if (me < pc) printf("你輸了\n");
    else printf("平手\n");
}
