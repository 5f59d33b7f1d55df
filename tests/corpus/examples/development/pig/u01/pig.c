#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    int you=0,cpu=0,t,d,ch;
    srand(time(NULL));
    printf("PIG - first to 50\n");
    while(1){
        printf("\nYour turn\n");
        t=0;
        while(1){
            d=rand()%6+1;
            printf("Die: %d\n",d);
            if(d==1){printf("Bust!\n");t=0;break;}
            t+=d;
            printf("Turn total: %d\n",t);
            if(you+t>=50)break;
            printf("1 to roll, 0 to hold: ");
            if(scanf("%d",&ch)!=1)return 1;
            if(ch==0)break;
        }
        you+=t;
        printf("You: %d  Computer: %d\n",you,cpu);
        if(you>=50){printf("You win!\n");break;}
        printf("\nComputer's turn\n");
        t=0;
        while(t<=20 && cpu+t<50){
            d=rand()%6+1;
            printf("Die: %d\n",d);
            if(d==1){printf("Bust!\n");t=0;break;}
            t+=d;
            printf("Turn total: %d\n",t);
        }
        if(t)printf("Computer holds\n");
        cpu+=t;
        printf("You: %d  Computer: %d\n",you,cpu);
        if(cpu>=50){printf("Computer wins!\n");break;}
    }
    return 0;
}
