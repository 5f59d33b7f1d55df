#include<stdio.h>
int main(){
double b=100.0,a;
char c;
printf("ATM\nb: balance\nd: deposit\nw: withdraw\nq: quit\n");
for(;;){
printf("option? ");
if(scanf(" %c",&c)!=1||c=='q')break;
if(c=='b')printf("balance is %.2lf\n",b);
else if(c=='d'){
 printf("amount? ");scanf("%lf",&a);
 if(a<=0)printf("cant deposit zero or negative\n");
 else{b+=a;printf("ok, balance is now %.2lf\n",b);}
}
else if(c=='w'){
 printf("amount? ");scanf("%lf",&a);
 if(a<=0)printf("cant withdraw zero or negative\n");
 else if(a-b>0.005)printf("too much, balance is only %.2lf\n",b);
 else{b-=a;if(b<0.005)b=0;printf("ok, balance is now %.2lf\n",b);}
}
else printf("use b d w or q\n");
}
return 0;
}
