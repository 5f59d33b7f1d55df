#include<stdio.h>
int n0[8],n1[8],score,f,u,r;
int a,b,c;
int main()
{
	printf("Anouk Restrevane\nLab Thu 8am\nFirst program\n\n");
	printf("I’ll forecast each of your moves. When I’m right the score goes down and when I’m wrong it goes up.\n");
	printf("It’s over at 10 (you win) or -10 (I win).\n");
	printf("Enter your moves, 0 or 1, one per line (-1 to finish):\n");
	while(score<10&&score>-10)
	{
		r=a+a+a+a+b+b+c;
		f=0;
		if(n1[r]>n0[r])f=1;
		if(n1[r]==n0[r]&&c==0)f=1;
		scanf("%d",&u);
		if(u==-1)break;
		if(u==f)score--;
		if(u!=f)score++;
		if(u==0)n0[r]++;
		if(u==1)n1[r]++;
		a=b;b=c;c=u;
		printf("FORECAST\n%d\nSCORE\n%d\n",f,score);
	}
	if(score==10)printf("That’s a win for you.\n");
	else if(score==-10)printf("That’s a win for the computer.\n");
	else printf("Finished without a winner.\n");
	printf("Press Enter to close");
	getchar();getchar();
	return 0;
}
