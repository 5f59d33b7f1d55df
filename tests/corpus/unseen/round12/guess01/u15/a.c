#include <stdio.h>
int T[99],s,u,f,h;
char title[24]="guess01 / k. zindlewort";
main(){
int i;
for(i=0;i<24;i++)putchar(title[i]);
printf("\nlab mon 4pm\n");
printf("enter 0 or 1. pc matches it: -1. pc doesnt: +1. +10 u win, -10 pc wins. entering -1 stops\n");
while(abs(s)<10){
f=T[h*2]>T[h*2+1]?0:T[h*2]<T[h*2+1]?1:!(h&1);
printf(">");
scanf("%d",&u);
if(u==-1){printf("stopped\n");exit(0);}
T[h*2+u]++;
h=(h<<1|u)&7;
if(u==f)s--;else s++;
show();
}
if(s>0)printf("u win\n");else printf("pc wins\n");
}
show(){printf("SCORE\n%d\n",s);}
