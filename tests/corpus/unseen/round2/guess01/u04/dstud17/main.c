// got to stage 2, had a double shift at work so no stage 3
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int comp, score, input, prev;
int zz, zo, oz, oo;
int main()
{
srand(time(0));
prev = rand() % 2; // nothing to go on yet
printf("D. Student | CS141 | Lab Tue 4pm | HW 1\n");
printf("Rules: pick 0 or 1. Computer predicts it = minus one. Computer misses = plus one.\n");
printf("Get to 10 before you fall to -10. (-1 = quit)\n");
while(1){
    if(prev==0){
        if(zz>zo) comp=0;
        else comp=1;
    }
    else{
        if(oo>oz) comp=1;
        else comp=0;
    }
    printf("\nCurrent score:\n%d\nPick:\n",score);
    scanf("%d",&input);
    if(input==-1){ printf("ok quitting\n"); break; }
    if(input==comp){ printf("Gotcha\n"); score=score-1; }
    else { printf("Missed it\n"); score=score+1; }
    if(prev==0&&input==0) zz++;
    if(prev==0&&input==1) zo++;
    if(prev==1&&input==0) oz++;
    if(prev==1&&input==1) oo++;
    prev=input;
    if(score==-10){ printf("Score hit -10. You did not win, sorry.\n"); break; }
    if(score==10){ printf("Score hit 10. The computer loses.\n"); break; }
}
return 0;
}
