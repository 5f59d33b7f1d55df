#include <stdio.h>
#include <stdlib.h>

int main()
{
    int num,guess,i;
    srand(time(0));
    num=rand()%101;
    printf("*** GUESS MY NUMBER ***\n");
    for(i=1;i<=10;i++)
    {
        printf("Number? ");
        scanf("%d",&guess);
        if(guess>100)
        {
            printf("Error, 100 is the limit\n");
        }
        else if(guess==num)
        {
            printf("Bingo! you used %d chances\n",i);
            return 0;
        }
        else if(guess>num)
        {
            printf("Your guess is high. (%d remaining)\n",10-i);
        }
        else
        {
            printf("Your guess is low. (%d remaining)\n",10-i);
        }
    }
    printf("Game over, it was %d\n",num);
    /* bar goes here */
    return 0;
}
