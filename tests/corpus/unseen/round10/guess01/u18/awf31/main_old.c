#include <stdio.h>
#include <stdlib.h>
int score;
int main()
{
    int n=0;
    while(n!=-1){
        int fore=rand()%2;
        printf("Next? ");
        scanf("%d",&n);
        if(n==fore) score--; else score++;
        printf("score %d\n",score);
    }
    return 0;
}
