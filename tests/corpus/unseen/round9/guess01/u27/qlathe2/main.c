#include <stdio.h>
#include <stdlib.h>
int r1a,r1b,r2a,r2b,r3a,r3b,r4a,r4b,r5a,r5b,r6a,r6b,r7a,r7b,r8a,r8b;
int a,b,c,score,guess,num;
#define PICK(x,y) guess = x>y ? 0 : (y>x ? 1 : !c)
int main()
{
    printf("Quill Latherby qlathe2\nprogram 1 stage 4 (mostly)\n");
    printf("rules: 0 or 1, computer right -1, computer wrong +1, first to 10. -1 to exit\n");
    while(score>=-10 && score<=10){
        guess=0;
        if(a==0&&b==0&&c==0) PICK(r1a,r1b);
        if(a==0&&b==0&&c==1) PICK(r2a,r2b);
        if(a==0&&b==1&&c==0) PICK(r3a,r3b);
        if(a==0&&b==1&&c==1) PICK(r4a,r4b);
        if(a==1&&b==0&&c==0) PICK(r5a,r5b);
        if(a==1&&b==0&&c==1) PICK(r6a,r6b);
        //if(a==1&&b==1&&c==0) PICK(r7a,
        // finish last 2 before midnight

        printf("go: ");
        scanf("%d",&num);
        if(num==-1){printf("exiting\n");exit(0);}
        printf("here\n");
        if(a==0&&b==0&&c==0){r1a+=!num;r1b+=num;}
        if(a==0&&b==0&&c==1){r2a+=!num;r2b+=num;}
        if(a==0&&b==1&&c==0){r3a+=!num;r3b+=num;}
        if(a==0&&b==1&&c==1){r4a+=!num;r4b+=num;}
        if(a==1&&b==0&&c==0){r5a+=!num;r5b+=num;}
        if(a==1&&b==0&&c==1){r6a+=!num;r6b+=num;}
        a=b;b=c;c=num;
        if(guess==num)score--;else score++;
        printf("a=%d b=%d c=%d guess=%d score=%d\n",a,b,c,guess,score);
    }
    if(score>0)printf("you win");else printf("you lose");
    return 0;
}
