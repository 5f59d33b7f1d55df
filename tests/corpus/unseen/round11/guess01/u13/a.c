#include <stdio.h>
int t[8][2],h,s,x;
main(){
 printf("p1 / kesh ondrago / kondr9\n");
 printf("type 0 or 1. i guess it = down one, i miss = up one. +10 you win, -10 i win. -1 quits\n");
 while(abs(s)<10){
  int g=guess();
  printf("> ");
  scanf("%d",&x);
  if(x==-1){printf("bye\n");exit(0);}
  if(x>1)continue;
  s+=g==x?-1:1;
  t[h][x]++;h=(h<<1|x)&7;
  printf("%d\n",s);
 }
 printf("game over\n");
}
int guess(){return t[h][0]==t[h][1]?~h&1:t[h][1]>t[h][0];}
