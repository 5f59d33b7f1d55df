#include <stdio.h>
#include <stdlib.h>

// Mind reader, A. Student
int table[8][2], m1, m2, m3, score, turn;
void bar()
{
	int i;
	printf("-10       0         +10\n|---------|---------|\n");
	for(i=-10;i<score;i++) printf(" ");
	printf("^\n");
}

int main()
{
	char c;
	int i, r, f;
	printf("Program 1: Mind Reader\nAuthor: A. Student\nLab: Wed 9am\nPick 0 or 1. I gain when I predict you. x exits.\n");
	while(score>-10 && score<10)
	{
		r=m3*4+m2*2+m1;
		if(turn<3) f=rand()%2;
		else if(table[r][0]>table[r][1]) f=0;
		else if(table[r][1]>table[r][0]) f=1;
		else f=!m1;
		bar();
		printf("%d. Your move: ",turn+1);
		scanf(" %c",&c);
		if(c=='x')
		{
			return 0;
		}
		if(c!='0' && c!='1')
		{
			printf("Try again\n");
			continue;
		}
		if(c-'0'==f) score--;
		else score++;
		if(turn>=3) table[r][c-'0']++;
		m3=m2;
		m2=m1;
		m1=c-'0';
		turn++;
		for(i=0;i<8;i++)
		{
			printf("%d %d %d | %d %d\n",i/4,i/2%2,i%2,table[i][0],table[i][1]);
		}
	}
	bar();
	if(score==10) printf("You beat me!\n");
	else printf("Computer wins!\n");
	return 0;
}
