#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main()
{
	int n,c,a=0,b=0;
	srand(time(NULL));
	printf("rock=1 paper=2 scissors=3\n");
	while(1)
	{
		printf("your turn: ");
		scanf("%d",&n);
		if(n!=1&&n!=2&&n!=3){printf("only 1,2,3 please\n");continue;}
		c=1+rand()%3;
		if(c==1)printf("pc chose rock\n");
		else if(c==2)printf("pc chose paper\n");
		else printf("pc chose scissors\n");
		if(n==c)printf("no winner this time\n");
		else if((n==1&&c==2)||(n==2&&c==3)||(n==3&&c==1)){b++;printf("pc wins\n");}
		else {a++;printf("you win\n");}
		printf("your wins %d\npc wins %d\n",a,b);
		if(a==3){printf("YOU WON THE GAME :)\n");break;}
		if(b==3){printf("PC WON THE GAME :(\n");break;}
	}
	return 0;
}
