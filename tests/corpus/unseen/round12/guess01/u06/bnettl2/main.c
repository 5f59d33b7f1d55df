#include <stdio.h>
//Bram Nettlewick bnettl2
int fc,score,in;
int m1,m2,m3;
int A0,A1,B0,B1,C0,C1,D0,D1,E0,E1,F0,F1,G0,G1,H0,H1;

int bigger(int zero,int one){
    if(zero>one){return 0;}
    if(one>zero){return 1;}
    if(m1==1){return 0;}
    return 1;
}
int main(){
    printf("*************************\n* Prog 1   Guess01      *\n* Bram Nettlewick       *\n* Lab Tue 1pm           *\n*************************\n");
    printf("You choose 0 or 1 and the computer predicts it. Right prediction: score drops.\nWrong prediction: score rises. Get to 10 before it drags you to -10. (-1 exits)\n");
    while(1){
        int r=m3*100+m2*10+m1;
        switch(r){
        case 0: fc=bigger(A0,A1);break;
        case 1: fc=bigger(B0,B1);break;
        case 10: fc=bigger(C0,C1);break;
        case 11: fc=bigger(D0,D1);break;
        case 100: fc=bigger(E0,E1);break;
        case 101: fc=bigger(F0,F1);break;
        case 110: fc=bigger(F0,F1);break;
        case 111: fc=bigger(H0,H1);break;
        }
        printf("\nChoice: ");
        scanf("%d",&in);
        if(in==-1){printf("Game cancelled.\n");return 0;}
        switch(r){
        case 0: if(in)A1++;else A0++;break;
        case 1: if(in)B1++;else B0++;break;
        case 10: if(in)C1++;else C0++;break;
        case 11: if(in)D1++;else D0++;break;
        case 100: if(in)E1++;else E0++;break;
        case 101: if(in)F1++;else F0++;break;
        case 110: if(in)G1++;else G0++;break;
        case 111: if(in)H1++;else H0++;break;
        }
        m3=m2;m2=m1;m1=in;
        if(fc==in)score--;else score++;
        printf("Computer: %d\tYou: %d\tScore: %d\n",fc,in,score);
        if(score<=-10){printf("COMPUTER WINS\n");return 0;}
        if(score>=10){printf("PLAYER WINS\n");return 0;}
    }
}
