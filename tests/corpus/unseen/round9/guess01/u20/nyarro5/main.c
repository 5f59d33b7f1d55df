#include <stdio.h>
#include <stdlib.h>

int aaa0,aaa1,aab0,aab1,aba0,aba1,abb0,abb1,baa0,baa1,bab0,bab1,bba0,bba1,bbb0,bbb1;
int M1,M2,M3;
int humanPts,compPts;

int main(){
    int in,fc,*z,*o;
    printf("Nessa Yarrowgate\nnyarro5\nLab: Wednesday 10\nProgram 1\n");
    printf("Rules: whoever takes the round gets a point (computer takes it by matching you).\nThe score is your rounds minus its rounds. 10 = you win, -10 = it wins. Quit with -1\n");
    while(1){
        if(M3==0){
            if(M2==0){ if(M1==0){z=&aaa0;o=&aaa1;} else {z=&aab0;o=&aab1;} }
            else     { if(M1==0){z=&aba0;o=&aba1;} else {z=&abb0;o=&abb1;} }
        }else{
            if(M2==0){ if(M1==0){z=&baa0;o=&baa1;} else {z=&bab0;o=&bab1;} }
            else     { if(M1==0){z=&bba0;o=&bba1;} else {z=&bbb0;o=&bbb1;} }
        }
        fc = *z>*o ? 0 : *o>*z ? 1 : M1^1;
        //printf("DEBUG %d %d\n",*z,*o);
        printf("--------------------\nYour choice (0/1): ");
        scanf(" %d",&in);
        if(in<0){ printf("Exiting now..\n"); break; }
        if(in>1){ printf("Too big\n"); continue; }
        if(in==fc){ compPts++; printf("Computer wins this round\n"); }
        else { humanPts++; printf("You win this round\n"); }
        printf("You: %d   Computer: %d   Score: %d\n",humanPts,compPts,humanPts-compPts);
        if(in) (*o)++; else (*z)++;
        M3=M2;M2=M1;M1=in;
        if(humanPts-compPts==10){ printf("YOU WIN THE GAME\n"); break; }
        if(compPts-humanPts==10){ printf("COMPUTER WINS THE GAME\n"); break; }
    }
    return 0;
}
