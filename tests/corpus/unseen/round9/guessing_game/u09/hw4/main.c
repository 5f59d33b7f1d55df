/* 作業四 猜數字
   Homework 4: guess number 1~100, O means still possible */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "bar.h"

int main()
{
	int ans,in,lo=1,hi=100,t=0;
	srand(time(NULL));
	ans=rand()%100+1;
	printf("=== 猜數字 ===\n");
	do
	{
		bar(lo,hi);
		printf("Please input number:");
		scanf("%d",&in);
		t++;
		if(in<1||in>100)
			printf("Input error!! only can 1~100\n");
		else if(in<lo||in>hi)
			printf("Bad guess!! this number already impossible\n");
		else if(in>ans)
		{
			printf("Too large\n");
			hi=in-1;
		}
		else if(in<ans)
		{
			printf("Too small\n");
			lo=in+1;
		}
	}while(in!=ans);
	if(t==1)
		printf("You are right!! You guess %d time\n",t);
	else
		printf("You are right!! You guess %d times\n",t);
	system("pause");
	return 0;
}
