#include <stdio.h>
#include <stdlib.h>
#include "funcs.h"

int main()
{
    char c='y';
    int me,bank;
    srand(time(0));
    how_to();
    while(c=='y'||c=='Y'){
        me=first_hand();
        me=more_cards(me);
        bank=15+get_card();
        who_won(me,bank);
        printf("Continue playing?(y/n)");
        scanf(" %c",&c);
    }
    system("pause");
    return 0;
}

/* print title and rule */
void how_to(void)
{
    char title[12]="GRAY JACK";
    int i;
    for(i=0;i<12;i++) printf("%c ",title[i]);
    printf("\nRule: each card is 1~10 point. Who is more near 21 is winner.\nIf more than 21 is lose.\n");
}

/* return one card 1~10 */
int get_card(void)
{
    return rand()%10+1;
}

/* give two card, return the point */
int first_hand(void)
{
    int a=get_card();
    int b=get_card();
    printf("\nyour card:%d %d\n",a,b);
    printf("your point:%d\n",a+b);
    return a+b;
}

/* t is point now. ask for add card, return last point */
int more_cards(int t)
{
    char c;
    int n;
    for(;t<LIMIT;){
        printf("Need one more card?(y/n)");
        scanf(" %c",&c);
        if(c!='y'&&c!='Y') break;
        n=get_card();
        t+=n;
        printf("your card:%d\nyour point:%d\n",n,t);
    }
    return t;
}

/* input two point, print who is win */
void who_won(int me,int bank)
{
    printf("banker point:%d\n",bank);
    if(me>LIMIT) printf("You are explode! You lose!\n");
    else if(bank>LIMIT) printf("Banker is explode! You win!\n");
    else if(me>bank) printf("You win!\n");
    else if(me<bank) printf("You lose!\n");
    else printf("Draw!\n");
}
