#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main()
{
int r,a,t=0;
srand(time(NULL));
r=rand()%100+1;
while(t<10)
{
printf("\nenter ur guess:");
scanf("%d",&a);
if(a>100)
{
printf("i said upto 100 only. bye");
exit(0);
}
    if(a==r){
printf("u won!! turns taken = %d\n",t);
return 0;
}
else if(a>r)
printf("too high");
else
    printf("too low");
t++;
}
printf("\nu lost, number is %d\n",r);
}
