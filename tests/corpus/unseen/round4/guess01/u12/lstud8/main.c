#include <stdio.h>
int t0000,t0001,t0010,t0011,t0100,t0101,t0110,t0111;
int t1000,t1001,t1010,t1011,t1100,t1101,t1110,t1111;
int A,B,C,guess,me,total,diff;

int main()
{
    printf("L. Student\nMonday lab\nProgram 1 guessing game\n");
    printf("Put in 0 or 1, if the computer guessed the same you lose a point or else you get a point.\nYou need 10. Dont get -10. Put -1 to exit.\n");
    for(int i=1;;i++){
        if(A==0&&B==0&&C==0) diff=t0001-t0000;
        if(A==0&&B==0&&C==1) diff=t0011-t0010;
        if(A==0&&B==1&&C==0) diff=t0101-t0100;
        if(A==0&&B==1&&C==1) diff=t0111-t0110;
        if(A==1&&B==0&&C==0) diff=t1001-t1000;
        if(A==1&&B==0&&C==1) diff=t1011-t1010;
        if(A==1&&B==1&&C==0) diff=t1101-t1100;
        if(A==1&&B==1&&C==1) diff=t1111-t1110;
        if(diff>0) guess=1; else if(diff<0) guess=0; else guess=1-C;

        printf("%d) total so far %d, your number: ",i,total);
        scanf("%d",&me);
        if(me==-1){printf("exiting\n");break;}

        if(A==0&&B==0&&C==0){ if(me==0)t0000++; else t0001++; }
        if(A==0&&B==0&&C==1){ if(me==0)t0010++; else t0011++; }
        if(A==0&&B==1&&C==0){ if(me==0)t0100++; else t0101++; }
        if(A==0&&B==1&&C==1){ if(me==0)t0110++; else t0111++; }
        if(A==1&&B==0&&C==0){ if(me==0)t1000++; else t1001++; }
        if(A==1&&B==0&&C==1){ if(me==0)t1010++; else t1011++; }
        if(A==1&&B==1&&C==0){ if(me==0)t1100=1; else t1101++; }
        if(A==1&&B==1&&C==1){ if(me==0)t1110++; else t1111++; }
        A=B;B=C;C=me;

        if(me==guess){total--;printf("it got you\n");}
        else{total++;printf("it missed\n");}
        if(total==10){printf("total 10, you won in %d turns\n",i);break;}
        if(total==-10){printf("total -10, you lost in %d turns\n",i);break;}
    }
    return 0;
}
