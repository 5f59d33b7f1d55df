#include <stdio.h>
#include <stdlib.h>
// OLD dont grade
int main(){
    int in=0,score=0;
    while(in!=-1){
        printf("Your choice (0/1): ");
        scanf("%d",&in);
        if(rand()%2==in) score--; else score++;
        printf("score %d\n",score);
    }
    return 0;
}
