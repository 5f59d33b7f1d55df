#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int comp;
int score;
int guess;
int prev; //for stage 2
int a00,a01,a10,a11;
int main(void){
srand(time(0));
printf("CS141 program one, netid pzq14, monday lab\n");
printf("Try to pick a different number then the computer. same = -1 point, different = +1 point\n");
printf("game goes untill 10 or -10\n");
do{
comp=rand()%2;
prev=guess;
printf("\nok the computer is ready\nenter 0 or 1 (-1 quits)\n");
scanf("%d",&guess);
if(guess==-1){printf("thanks for playing\n");break;}
if(prev==0&&guess==0)a00++;
if(prev==0&&guess==1)a01++;
//not sure how your supposed to use these
if(guess==comp)
score=score-1;
else
score=score+1;
printf("you:%d computer:%d score:%d\n",guess,comp,score);
if(score==10)printf("HUMAN WINS\n");
if(score==-10)printf("COMPUTER WINS\n");
}while(abs(score)!=10);
}
