#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void){
	int ans,in;
	int a=1,b=100;
	srand(time(NULL));
	ans=rand()%100+1;
	while(1){
		printf("目前範圍 %d ~ %d ，請輸入：",a,b);
		scanf("%d",&in);
		if(in<a||in>b){
			printf("喂喂喂！\n");
			continue;
		}
		if(in==ans){
			printf("恭喜你猜中了！\n");
			break;
		}
		if(in<ans) a=in+1;
		else b=in-1;
	}
	system("PAUSE");
	return 0;
}
