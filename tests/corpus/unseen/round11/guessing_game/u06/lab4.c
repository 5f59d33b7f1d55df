#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main()
{
int x,y,n=0;
    srand(time(0));
  x=rand()%101;
        printf("guess my number\n");
do{
scanf("%d",&y);
      n++;
    if(y>100){
    printf("Not allowed, max is 100. bye\n");
    return 0;
        }
if(y>x)
printf("lower\n");
          if(y<x)
   printf("higher\n");
   }while(y!=x);
 printf("well done you win, %d trys\n",n);
        /* still need the bar thing */
return 0;
}
