#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int fc, sc, usr;
int Move1=0, Move2=0, Move3=0;
int r1c0,r1c1,r2c0,r2c1,r3c0,r3c1,r4c0,r4c1;
int r5c0,r5c1,r6c0,r6c1; // stage 4

void intro(){
    printf("0/1 Game, Stage 4\njjs40\nLab Thurs 8\n\n");
    printf("Beat the forecaster! It loses you a point whenever it matches your number,\notherwise you gain one. Game is over at plus or minus ten.\n\n");
}

int main(int argc, char *argv[])
{
    int i;
    intro();
    srand(time(NULL));
    for(i=1; ;i++){
        fc = rand()%2;
        int l,r;
        if(Move2==0&&Move1==0){l=r1c0;r=r1c1;}
        else if(Move2==0&&Move1==1){l=r2c0;r=r2c1;}
        else if(Move2==1&&Move1==0){l=r3c0;r=r3c1;}
        else {l=r4c0;r=r4c1;}
//        if(Move3==1&&Move2==0&&Move1==0){l=r5c0;r=r5c1;}
//        else if(Move3==1&&Move2==0&&Move1==1){l=r6c0
//        TODO rest of these
        if(l>r)fc=0;
        else if(r>l)fc=1;
        else fc=(Move1+1)%2;

        printf("%d) Score so far: %d\n   Forecast is locked in.\n   Your number -> ",i,sc);
        scanf("%d",&usr);
        if(usr==-1){
            printf("Goodbye\n");
            exit(0);
        }
        printf("   It was %d\n",fc);
        sc = usr==fc ? sc-1 : sc+1;

        if(Move2==0&&Move1==0){ if(usr==0)r1c0++; else r1c1++; }
        if(Move2==0&&Move1==1){ if(usr==0)r2c0++; else r2c1++; }
        if(Move2==1&&Move1==0){ if(usr==0)r3c0++; else r3c1++; }
        if(Move2==1&&Move1==1){ if(usr==0)r4c0++; else r4c1++; }
        Move3=Move2;
        Move2=Move1;
        Move1=usr;
        if(sc==10){printf("Score so far: 10\nYOU WON!!!\n");exit(0);}
        if(sc==-10){printf("Score so far: -10\nYOU LOST!!!\n");exit(0);}
    }
}
