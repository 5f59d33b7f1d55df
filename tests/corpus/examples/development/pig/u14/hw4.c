#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int main(){
int s1=0,s2=0,temp,x;
char c;
srand(time(0));
while(1){
temp=0;
do{
x=rand()%6+1;
printf("player dice = %d\n",x);
if(x==1){temp=0;printf("turn ended\n");break;}
temp=temp+x;
printf("turn sum = %d\nagain? y/n\n",temp);
if(scanf(" %c",&c)!=1)return 0;
}while(c=='y');
s1=s1+temp;
printf("player score = %d , computer score = %d\n",s1,s2);
if(s1>=50){printf("PLAYER WON\n");return 0;}
temp=0;
while(temp<20&&s2+temp<50){
x=rand()%6+1;
printf("computer dice = %d\n",x);
if(x==1){printf("turn ended\n");break;}
temp=temp+x;
printf("turn sum = %d\n",temp);
}
s2=s2+temp;
printf("player score = %d , computer score = %d\n",s1,s2);
if(s2>=50){printf("COMPUTER WON\n");return 0;}
}
}
