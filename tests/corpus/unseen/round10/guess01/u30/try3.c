#include <stdio.h>
#include <stdlib.h>

int f,s,u;
int p;

int main()
{
    while(u!=-1)
    {
        srand(1);
        f=rand()%2;
        scanf("%d",&u);
        if(u==f)
            s--;
        if(u!=f)
            s++;
        printf("%d\n",s);
        if(s==10)
            break;
        /*
        if(p==0){
            if(
        */
    }
    // add the instructions later
    return 0;
}
