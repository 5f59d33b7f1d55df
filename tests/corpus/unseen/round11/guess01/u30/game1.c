#include<stdio.h>
#include<conio.h>
int f,s,n,p;
int c00,c01,c10,c11;
void main()
{
printf("NAME: Devrath Ilmarkar\nROLL NO: 41\n");
printf("Kindly enter 0 or 1. If computer is matching then score is decreased otherwise increased. 10 is win and -10 is loss. Enter -1 for exit.\n");
while(s<10&&s>-10)
{
p=n;
if(p==0)
{if(c00>c01) f=0; else f=1;}
else
{if(c11>c10) f=1; else f=0;}
printf("\nEnter the no.:");
scanf("%d",&n);
if(n==-1)
{printf("Thank you");
break;}
if(p==0&&n==0) c00++;
else if(p==0&&n==1) c01++;
else if(p==1&&n==0) c10++;
else c11++;
if(n==f) s--; else s++;
printf("Computer no. is %d and score is %d",f,s);
}
if(s==10) printf("\nYou won");
if(s==-10) printf("\nComputer won");
getch();
}
