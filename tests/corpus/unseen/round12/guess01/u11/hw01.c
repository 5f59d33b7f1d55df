#include<stdio.h>
#include<stdlib.h>
int cnt[8][2]={0};//次數表
int main(void)
{
	int sc=0,n,ai,p1=0,p2=0,p3=0,k,t=0;
	printf("作業一 猜0或1\n姓名:小企鵝  實習課:星期二\n");
	printf("規則:每回合輸入0或1,電腦猜中扣1分,猜錯加1分\n到10分玩家贏,到-10分電腦贏,輸入-1離開\n");
	while(1)
	{
		k=p1+p2*2+p3*4;
		if(cnt[k][0]>cnt[k][1])ai=0;
		else if(cnt[k][0]<cnt[k][1])ai=1;
		else ai=(p1+1)%2;//平手
		printf("第%d回合 請輸入:",++t);
		scanf("%d",&n);
		if(n==-1){printf("再見\n");break;}
		if(n>1){printf("輸入錯誤\n");t--;continue;}
		if(n==ai)sc--;
		else sc++;
		printf("電腦猜%d 目前分數:%d\n",ai,sc);
		cnt[k][n]++;
		p3=p2;p2=p1;p1=n;
		if(sc==10){printf("恭喜你贏了!\n");break;}
		if(sc==-10){printf("電腦贏了!\n");break;}
	}
	system("PAUSE");
	return 0;
}
