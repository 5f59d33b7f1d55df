#include <stdio.h>
#include <stdlib.h>
#include "cards.h"

/* banner + rules */
void banner()
{
    char line[31]="==============================";
    int i;
    for(i=0;i<31;i++) printf("%c",line[i]);
    printf("\nGRAY JACK RULES\nDraw cards to get near 21.\nMore than 21 = bust. Nearest one is the winner.\n");
}
/* shows question q, gives back the number typed */
int ask(char q[])
{
    int k=0;
    printf("%s (1=yes 0=no):",q);
    scanf("%d",&k);
    return k;
}
/* deals, gives back points */
int deal()
{
    int x=card();
    int y=card();
    printf("\nPlayer cards -> %d , %d\nPlayer points -> %d\n",x,y,x+y);
    return x+y;
}
/* p is points before hits, gives back points after */
int more(int p)
{
    int z;
    while(p<21 && ask("Draw a card")==1){
        z=card(); p=p+z;
        printf("Drawn -> %d\nPlayer points -> %d\n",z,p);
    }
    return p;
}
/* prints the winner out of p and m */
void judge(int p,int m)
{
    printf("Machine points -> %d\n",m);
    if(p>21&&m>21) printf("Both bust. Winner -> nobody\n");
    else if(p>21) printf("Player bust. Winner -> Machine\n");
    else if(m>21||p>m) printf("Winner -> Player\n");
    else if(m>p) printf("Winner -> Machine\n");
    else printf("Draw game\n");
}
/* main loop */
int main()
{
    int p;
    srand(time(NULL));
    banner();
    do{
        p=more(deal());
        judge(p,machine());
    }while(ask("New game")==1);
    system("pause");
    return 0;
}
