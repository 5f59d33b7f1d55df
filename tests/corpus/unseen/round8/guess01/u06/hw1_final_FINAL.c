#include<stdio.h>
int t[8][2];
int h[3];
int s,n,u,f;
void show(){
int i;
printf("m3 m2 m1 | 0  1\n");
for(i=0;i<8;i++){
printf(" %d  %d  %d | %d  %d",(i>>2)&1,(i>>1)&1,i&1,t[i][0],t[i][1]);
if(n>=3&&i==h[0]*4+h[1]*2+h[2])printf("  <--");
printf("\n");
}
}
int main(){
printf("prog1 guess01\nby: obrandt9\nlab: fri 9\n");
printf("rules: enter 0 or 1, cpu predicts it from the table. cpu right -1 cpu wrong +1. ends at +-10, quit with -1\n");
while(s<10&&s>-10){
int r=h[0]*4+h[1]*2+h[2];
if(t[r][0]>t[r][1])f=0;
else if(t[r][0]<t[r][1])f=1;
else f=(h[2]+1)%2;
printf("enter\n");
scanf("%d",&u);
if(u==-1){printf("quitting\n");return 0;}
if(u!=0&&u!=1){printf("no\n");continue;}
if(n>=3)t[r][u]++; //need 3 real moves first
h[0]=h[1];h[1]=h[2];h[2]=u;
n++;
if(u==f)s--;
else s++;
printf("score=%d moves=%d\n",s,n);
show(); //debug
//printf("f=%d\n",f);
}
printf("winner: %s\n",s==10?"player":"cpu");
return 0;
}
