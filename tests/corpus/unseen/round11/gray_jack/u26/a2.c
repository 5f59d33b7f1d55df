#include<stdio.h>
#include<stdlib.h>
#include<time.h>

//random card
int card(){return rand()%11+1;}

//player takes cards, gets the total and gives it back
int player(int total)
{
int ch,c;
while(total<21){
printf("press 1 for hit 0 for stop : ");
if(scanf("%d",&ch)!=1)exit(0);
if(ch==0)break;
c=card();
total=total+c;
printf("card is %d total is %d\n",c,total);
}
return total;
}

//gets both totals and prints result
void result(int p,int c)
{
printf("computer total is %d\n",c);
if(p>21)printf("busted you loose\n");
else if(c>21||p>c)printf("you won\n");
else if(p==c)printf("match tied\n");
else printf("you loose\n");
}

int main()
{
int t;
srand(time(NULL));
start:
printf("\n----new game----\n");
t=card();
printf("card is %d total is %d\n",t,t);
t=player(t);
result(t,rand()%10+16);
goto start;
}
