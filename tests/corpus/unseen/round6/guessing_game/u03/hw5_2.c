#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main()
{
	int ans,x,lo=1,hi=100;
	srand(time(NULL));
	ans=rand()%100+1;
	while(1)
	{
		printf("請猜一個數字 (%d ~ %d): ",lo,hi);
		scanf("%d",&x);
		if(x<lo||x>hi)
		{
			printf("不在範圍內喔!\n");
			continue;
		}
		if(x==ans)
			break;
		if(x>ans)
			hi=x-1;
		else
			lo=x+1;
	}
	printf("恭喜你猜對了! 答案是 %d\n",ans);
	system("pause");
	return 0;
}
