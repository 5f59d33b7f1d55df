#include <stdio.h>
#include <stdlib.h>
// only got stage 2 done, sorry. had a chem exam
int zz=0, zo=0, oz=0, oo=0;
int prev=0, in=0, comp, score=0;

void bar(){
  int i;
  printf("CPU -10       -5         0         5        10 YOU\n");
  printf("     |---------|---------|---------|---------|\n     ");
  for(i=-10;i<score;i++) printf("  ");
  printf("^\n");
}

int main(){
  printf("Name: D. Student\nLab: Mon 1pm\nProgram 1\n\n");
  printf("How to play: keep entering 0 or 1 and try not to be predictable.\nThe arrow goes left if the computer predicted you and right if it didnt.\nGet it to your end. -1 to stop.\n\n");
  bar();
  while(1){
    prev=in;
    if(prev==0){
      if(zz>zo) comp=0; else comp=1;
    }
    else{
      if(oo>oz) comp=1; else comp=0;
    }
    do{
      printf("0 or 1: ");
      scanf("%d",&in);
    }while(in<-1||in>1);
    if(in==-1){ printf("Stopping early.\n"); break; }
    if(prev==0&&in==0) zz++;
    if(prev==0&&in==1) zo++;
    if(prev==1&&in==0) oz++;
    if(prev==1&&in==1) oo++;
    if(in==comp) score=score-1; else score=score+1;
    bar();
    if(score==10){ printf("Human wins\n"); break; }
    if(score==-10){ printf("Computer wins\n"); break; }
  }
  system("pause");
  return 0;
}
