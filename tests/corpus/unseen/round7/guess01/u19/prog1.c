#include<stdio.h>
#include<stdlib.h>
//bzamt2 thursday lab
int seen[2][2][2][2];
int a,b,c;
int pts;
int main(void){
int in,cpu;
puts("bzamt2 / CS 141 / Thursday 2pm lab / Program 1");
puts("Try to be unpredictable. Type 0 or 1 each round (-1 quits).");
puts("When I call it you drop a point, when I miss you gain one. Game ends at +10 or -10.");
for(;;){
  cpu=!c;
  if(seen[a][b][c][0]!=seen[a][b][c][1])
    cpu=seen[a][b][c][1]>seen[a][b][c][0];
  printf("> ");
  scanf("%d",&in);
  if(in==-1){puts("ok, see ya");break;}
  if(in<0||in>1){puts("thats not 0 or 1");continue;}
  pts+=(in==cpu)?-1:1;
  printf("points: %+d\n",pts);
  seen[a][b][c][in]++;
  a=b;b=c;c=in;
  if(pts==10){puts("dang, you beat me");break;}
  if(pts==-10){puts("gg, I beat you");break;}
}
system("pause");
return 0;
}
