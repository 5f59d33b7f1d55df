/* 作業 4b 猜數字
   O 是還有可能的數字, x 是已經排除的 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "draw.h"

int main(void)
{
	int ans,in,cnt=0,a=1,b=100;
	srand((unsigned)time(NULL));
	ans=rand()%100+1;
again:
	draw(a,b);
	printf("請輸入數字:");
	scanf("%d",&in);
	if(in<1||in>100){
		printf("錯誤! 超出範圍 (1-100)\n");
		goto again;
	}
	cnt++;
	if(in<a||in>b){
		printf("這個數字已經排除了\n");
		goto again;
	}
	if(in>ans){
		printf("太大了\n");
		b=in-1;
		goto again;
	}
	if(in<ans){
		printf("太小了\n");
		a=in+1;
		goto again;
	}
	printf("恭喜答對了! (%d %s)\n",cnt,cnt==1?"guess":"guesses");
	system("pause");
	return 0;
}
