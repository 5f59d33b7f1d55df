#include<stdio.h>
int T[2][2][2][2];
int x,y,z,S,F,U;
int main(){
  printf("hw1 zero-one game\nby A. Student\nlab: mon\n\n");
  printf("type 0 or 1. computer right: -1 point. computer wrong: +1 point. play until 10 or -10. type -1 to end\n");
  while(1){
    if(T[x][y][z][0]>T[x][y][z][1])
      F=0;
    else if(T[x][y][z][0]<T[x][y][z][1])
      F=1;
    else
      F=z;
    printf("your turn:");
    scanf("%d",&U);
    if(U==-1){
      printf("end of game\n");
      break;
    }
    T[x][y][z][U]++;
    x=y;y=z;z=U;
    if(F==U)S--;
    else S++;
    printf("computer:%d\nscore:%d\n",F,S);
    if(S==10){printf("you win\n");break;}
    if(S==-10){printf("you lose\n");break;}
  }
}
