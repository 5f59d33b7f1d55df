#include<stdio.h>
int main(){
int b=10000,t;
double a;
char c;
printf("ATM program\nKeys:  + deposit,  - withdraw,  = show balance,  q quit\n");
start:
printf("key: ");
if(scanf(" %c",&c)!=1)return 0;
if(c=='='){printf("balance: %.2f\n",b/100.0);}
else if(c=='+'){
printf("amount: ");scanf("%lf",&a);
if(a<=0){printf("not allowed\n");goto start;}
t=a*100+0.5;
b=b+t;
}
else if(c=='-'){
printf("amount: ");scanf("%lf",&a);
if(a<=0){printf("not allowed\n");goto start;}
t=a*100+0.5;
if(t>b){printf("not enough in account\n");goto start;}
b=b-t;
}
else if(c=='q'){return 0;}
else printf("wrong key\n");
goto start;
}
