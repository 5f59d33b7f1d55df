#include <stdio.h>
#include <unistd.h>
int a0,a1,b0,b1,c0,c1,d0,d1;
int move1=0,move2=0,score=0,comp,me;
int pick(int z,int o){
    if(z>o) return 0;
    if(o>z) return 1;
    return 1-move1;
}
int main(){
    printf("*** 0/1 GAME ***\nA. Student\nLab Wed 3pm\n");
    printf("Try to be random! Enter 0 or 1, matches take a point away and misses add one. 10 = you win, -10 = I win, -1 = exit\n");
    printf("Press Enter to begin");
    getchar();
    sleep(1);
    while(1){
        if(!move2&&!move1) comp=pick(a0,a1);
        if(!move2&&move1) comp=pick(b0,b1);
        if(move2&&!move1) comp=pick(c0,c1);
        if(move2&&move1) comp=pick(d0,d1);
        printf("Score so far %d. Enter 0 or 1: ",score);
        scanf("%d",&me);
        if(me==-1){printf("Exit chosen\n");break;}
        if(!move2&&!move1){if(me)a1++;else a0++;}
        if(!move2&&move1){if(me)b1++;else b0++;}
        if(move2&&!move1){if(me)c1++;else c0++;}
        if(move2&&move1){if(me)d1++;else d0++;}
        move2=move1;
        move1=me;
        printf("My forecast: %d\n",comp);
        if(comp==me)score--;else score++;
        if(score>9){printf("Score 10, you win!\n");break;}
        if(score<-9){printf("Score -10, I win!\n");break;}
    }
    return 0;
}
