#include <stdio.h>

// a..h are the rows, the digit is what got picked next
int a0,a1,b0,b1,c0,c1,d0,d1,e0,e1,f0,f1,g0,g1,h0,h1;
int x,y,z;
int sc,in,fc;

int bigger(int p,int q){
    if(p>q) return 0;
    if(q>p) return 1;
    if(z==0) return 1;
    return 0;
}

int main(){
    printf("*******************************\n* Guess01 - Ilsabet Cornwhistle *\n* Wed 9am lab                 *\n*******************************\n");
    printf("Enter 0s and 1s. Fool the computer: +1. Get predicted: -1.\nThe game is over at +10 (you) or -10 (computer). Enter -1 to give up.\n");
    for(int n=1;;n++){
        int row=x*100+y*10+z;
        if(row==0) fc=bigger(a0,a1);
        else if(row==1) fc=bigger(b0,b1);
        else if(row==10) fc=bigger(c0,c1);
        else if(row==11) fc=bigger(d0,d1);
        else if(row==100) fc=bigger(e0,e1);
        else if(row==101) fc=bigger(f0,f1);
        else if(row==110) fc=bigger(g0,g1);
        else fc=bigger(h0,h1);
        printf("\nRound %d, enter 0 or 1 -> ",n);
        scanf("%d",&in);
        if(in==-1){printf("You gave up.\n");break;}
        if(in==fc){sc--;printf("Prediction correct.");}
        else{sc++;printf("Prediction not correct.");}
        printf(" The score is now %d.\n",sc);
        if(row==0){ if(in==0)a0++; else a1++; }
        if(row==1){ if(in==0)b0++; else b1++; }
        if(row==10){ if(in==0)c0++; else c1++; }
        if(row==11){ if(in==0)d0++; else d1++; }
        if(row==100){ if(in==0)e0++; else e1++; }
        if(row==101){ if(in==0)f0++; else f1++; }
        if(row==110){ if(in==0)g0++; else g0++; }
        if(row==111){ if(in==0)h0++; else h1++; }
        x=y;y=z;z=in;
        if(sc==10){printf("HUMAN WINS\n");break;}
        if(sc==-10){printf("COMPUTER WINS\n");break;}
    }
}
