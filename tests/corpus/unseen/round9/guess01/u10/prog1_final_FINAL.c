#include <stdio.h>
#include <stdlib.h>

int T[8][2];
int last[3];
int score=0, moves=0;

void show(){
  int r;
  printf("  m3 m2 m1 |  0  1\n");
  for(r=0;r<8;r++)
    printf("   %d  %d  %d | %2d %2d\n",(r>>2)&1,(r>>1)&1,r&1,T[r][0],T[r][1]);
}

int main(){
  int u,f,r;
  printf("Program 1\nJory Maddlestone\nLab Tue 3\n\nGive me a 0 or a 1 each round (-1 = done). When I forecast it the score goes -1,\nwhen I dont it goes +1. -10 is my win and +10 is yours.\n\n");
  while(score>-10 && score<10){
    r=last[0]*4+last[1]*2+last[2];
    if(moves<3) f=rand()%2;   // nothing to go on yet
    else if(T[r][0]!=T[r][1]) f= T[r][0]<T[r][1];
    else f=!last[2];
    printf("Round %d, input: ",moves+1);
    scanf("%d",&u);
    if(u==-1){ printf("done, exiting\n"); return 1; }
    if(u!=0&&u!=1) continue;
    if(moves>=3) T[r][u]++;
    last[0]=last[1];last[1]=last[2];last[2]=u;
    moves++;
    if(u==f) score--; else score++;
    printf("score = %d\n",score);
    printf("last three: %d %d %d\n",last[0],last[1],last[2]);
    show();
  }
  printf(score==10 ? "winner: human\n" : "winner: computer\n");
  return 0;
}
