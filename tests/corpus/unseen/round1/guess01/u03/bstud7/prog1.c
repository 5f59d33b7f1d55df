#include <stdio.h>
#include <stdlib.h>
// got through stage 3, no time for 4
int older=0, newer=0;
int z00,o00,z01,o01,z10,o10,z11,o11;
int score=0, user, comp;

int main(){
int z,o;
printf("CS 141 program one\nB. Student (bstud7)\nMonday 2pm lab\n");
printf("Rules - pick 0 or 1. Computer tries to guess it ahead of time. A match is -1, a miss is +1.\nGet to +10 before it drags you to -10. Entering -1 quits.\n");
while(1){
  if(older==0&&newer==0){z=z00;o=o00;}
  else if(older==0&&newer==1){z=z01;o=o01;}
  else if(older==1&&newer==0){z=z10;o=o10;}
  else {z=z11;o=o11;}
  if(z>o) comp=0;
  else if(z<o) comp=1;
  else if(newer==0) comp=1;
  else comp=0;
  printf("> ");
  scanf("%d",&user);
  if(user==-1){printf("ok bye\n");exit(0);}
  if(user==comp){score=score-1;printf("gotcha! ");}
  else {score=score+1;printf("missed. ");}
  printf("score=%d\n",score);
  if(older==0&&newer==0){if(user)o00++;else z00++;}
  else if(older==0&&newer==1){if(user)o01++;else z01++;}
  else if(older==1&&newer==0){if(user)o10++;else z10++;}
  else {if(user)o11++;else z11++;}
  older=newer;
  newer=user;
  if(score==10){printf("HUMAN WINS\n");break;}
  if(score==-10){printf("COMPUTER WINS\n");break;}
}
return 0;
}
