#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main(){
    int p,c,ps=0,cs=0;
    char *n[3]={"Rock","Paper","Scissors"};
    srand(time(NULL));
    while(ps<3 && cs<3){
        printf("0 for Rock, 1 for Paper, 2 for Scissors: ");
        scanf("%d",&p);
        if(p<0||p>2){ printf("Wrong number!!\n"); continue; }
        int r=rand()%100;
        if(r<50) c=0;
        else if(r<75) c=1;
        else c=2;
        printf("%s (you) vs %s (cpu)\n",n[p],n[c]);
        if(p==c) printf("DRAW\n");
        else if((p+1)%3==c){ printf("LOSE\n"); cs++; }
        else { printf("WIN\n"); ps++; }
        printf("wins=%d losses=%d\n",ps,cs);
    }
    if(ps==3) printf("Game over, you won\n");
    else printf("Game over, you lost\n");
    return 0;
}
