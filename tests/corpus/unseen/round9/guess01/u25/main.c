#include <stdio.h>
#include <stdlib.h>
int forecast=1;
int score;
int input;
int prev;
int main()
{
printf("Author: Marlo Tiddens\nLab: tues\n");
printf("Instructions: enter 0 or 1 and the computer will guess it, get to 10 to win\n");
while(score!=10 || score!=-10)
{
    int zerozero=0,zeroone=0,onezero=0,oneone=0;
    prev=input;
    if(prev==0){
    if(zerozero>zeroone) forecast=0;
    if(zerozero<zeroone) forecast=1;}
    if(prev==1){
    if(onezero>oneone) forecast=0;
    if(onezero<oneone) forecast=1;}
    //if tie ???
    printf("whats your input ");
    scanf("%d",&input);
    if(input==-1) break;
    if(prev==0&&input==0) zerozero++;
    if(prev==0&&input==1) zeroone++;
    if(prev==1&&input==0) onezero++;
    if(prev==1&&input==1) oneone++;
    if(forecast==input) score--;
    else score++;
    printf("forecast was %d score is %d\n",forecast,score);
}
return 0;
}
