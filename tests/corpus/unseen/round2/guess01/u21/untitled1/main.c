#include <stdio.h>
int s,u,g,p,pp;
int z[4],o[4];
int main(){
  // TODO put the header and rules here
  while(1){
    int i=pp+pp+p;
    if(z[i]>o[i]){
      g=0;
    }else if(o[i]>z[i]){
      g=1;
    }else{
      g=!p;
    }
    printf("0 or 1: ");
    scanf("%d",&u);
    if(u==-1){
      printf("bye\n");
      break;
    }
    if(u==g)s--;
    else s++;
    printf("guess %d\n",g);
    printf("score %d\n",s);
    if(u)o[i]++;
    else z[i]++;
    pp=p;
    p=u;
    if(s==10){
      printf("you win\n");
      break;
    }
    if(s==-10)
      printf("computer wins\n");
  }
}
