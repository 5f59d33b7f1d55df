#include <stdio.h>
#include <stdlib.h>
//L. Student stage 4
int a0,a1,b0,b1,c0,c1,d0,d1,e0,e1,f0,f1,g0,g1,h0,h1;
int m1,m2,m3,guess,user,score;

int main()
{
    int x=0,y=0,count=0;
    printf("Author - L. Student\nLab - Mon 1pm\nProgram - #1\n");
    printf("You enter 1 or 0 and the computer guesses which. Right guess, score goes down.\nWrong guess, score goes up. -10 computer wins, 10 you win, -1 to exit\n");
    while(score!=10&&score!=-10){
        if(!m3&&!m2&&!m1){x=a0;y=a1;}
        else if(!m3&&!m2&&m1){x=b0;y=b1;}
        else if(!m3&&m2&&!m1){x=c0;y=c1;}
        else if(!m3&&m2&&m1){x=d0;y=d1;}
        else if(m3&&!m2&&!m1){x=e0;y=e1;}
        else if(m3&&!m2&&m1){x=f0;y=f1;}
        else if(m3&&m2&&!m1){x=g0;y=g1;}
        else {x=h0;y=h1;}
        if(x>y)guess=0;
        else if(y>x)guess=1;
        else guess=!m1;

        count++;
        printf("\nTurn %d  Score %d\nInput: ",count,score);
        scanf("%d",&user);
        if(user==-1){printf("Program ended\n");exit(0);}
        printf("Computer guessed %d\n",guess);
        if(user==guess)score--;
        else score++;

        if(!m3&&!m2&&!m1){if(user)a1++;else a0++;}
        else if(!m3&&!m2&&m1){if(user)b1++;else b0++;}
        else if(!m3&&m2&&!m1){if(user)c1++;else c0++;}
        else if(!m3&&m2&&m1){if(user)d1++;else d0++;}
        else if(m3&&!m2&&!m1){if(user)e1++;else e0++;}
        else if(m3&&!m2&&m1){if(user)f1++;else f0++;}
        else if(m3&&m2&&!m1){if(user)g1++;else f0++;}
        else {if(user)h1++;else h0++;}
        m3=m2;m2=m1;m1=user;
    }
    printf("\nScore %d\n",score);
    if(score>0)printf("The user has won\n");
    else printf("The computer has won\n");
    return 0;
}
