#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int forecast,score,input,prev1,prev2,prev3;
int r1a,r1b,r2a,r2b,r3a,r3b,r4a,r4b,r5a,r5b,r6a,r6b,r7a,r7b,r8a,r8b;

int main()
{
    srand(time(0));
    printf("Rufus Saelwick lab tues\n");
    printf("guess 0 or 1 against the computer, try to get the score to 10\n");
    while(score!=10 || score!=-10){
        forecast=rand()%2;
        if(prev3==0&&prev2==0&&prev1==0){
            if(r1a>r1b)forecast=0; else forecast=1;
        }
            if(prev3==0&&prev2==0&&prev1==1){
            if(r2b>r2a)forecast=1; else forecast=0;
            }
        // TODO other 6 rows
        /*if(prev3==0&&prev2==1&&prev1==0){
            if(r3a>
        */
        printf("input:");
        scanf("%d",&input);
        if(input==-1)break;
        printf("DEBUG %d %d %d r1a=%d r1b=%d\n",prev3,prev2,prev1,r1a,r1b);
        if(input==forecast)score--;
        else score++;
        printf("forecast %d score %d\n",forecast,score);
        //r1a++;
        prev3=prev2;
        prev2=prev1;
        prev1=input;
    }
    printf("done\n");
    return 0;
}
