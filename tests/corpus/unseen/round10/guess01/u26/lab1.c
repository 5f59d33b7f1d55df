#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int c00=0,c01=0,c10=0,c11=0,last=0,x=0,f,pts=0;
void main()
{
    srand((unsigned)time(NULL));
    printf("roll no 22B-041  batch 2  program 1\n");
    printf("enter 0 or 1 , computer will guess the same . if guess is right score is reduce else increase\n");
    while(x!=-1)
    {
    last=x;
    if(last==0){
    if(c00>c01)f=0;
    else if(c01>c00)f=1;
    else f=rand()%2;}
    else{
    if(c10>c11)f=0;
    else if(c11>c10)f=1;
    else f=rand()%2;}
    printf("enter the number");
    scanf("%d",&x);
    if(last==0&&x==0)c00++;
    if(last==0&&x==1)c01++;
    if(last==1&&x==0)c10++;
    if(last==1&&x==1)c11++;
    if(x==f)pts--;
    else pts++;
    printf("computer guess is %d score is %d\n",f,pts);
    if(pts==10)
    printf("you are win\n");
    if(pts==-10)
    printf("computer is win\n");
    }
    printf("program is end");
}
