#include <stdio.h>
#include <stdlib.h>
int cnt[16]={0};   //前三次加這一次
int main(void)
{
	int x=0,y=0,z=0,in,pc,sum=0,k;
	printf("作業一 猜0或1\n作者: s1042317  實習課: 星期三\n");
	printf("說明: 每回合輸入0或1, 被電腦猜中扣一分, 沒猜中加一分\n");
	printf("到10分玩家贏, 到-10分電腦贏, 輸入-1離開\n");
	while(1)
	{
		k=8*x+4*y+2*z;
		pc=1-z;
		if(cnt[k]>cnt[k+1]) pc=0;
		if(cnt[k]<cnt[k+1]) pc=1;
		printf("請輸入0或1:");
		scanf("%d",&in);
		if(in==-1)
		{
			printf("遊戲結束, 再見\n");
			break;
		}
		if(in<0||in>1)
		{
			printf("輸入錯誤!\n");
			continue;
		}
		cnt[k+in]++;
		x=y;y=z;z=in;
		if(pc==in) sum--;
		else sum++;
		printf("電腦猜%d, 目前分數:%d\n",pc,sum);
		if(sum==10){printf("恭喜你贏了!\n");break;}
		if(sum==-10){printf("電腦贏了!\n");break;}
	}
	system("PAUSE");
	return 0;
}
