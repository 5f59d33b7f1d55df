#include <stdio.h>
#include <string.h>

char past[4] = "000";
char *patterns[8] = {"000","001","010","011","100","101","110","111"};
int after0[8];   // user said 0 after this pattern
int after1[8];   // user said 1 after this pattern
int score;

int main()
{
    char word[50];
    int done = 0, p, fore;

    printf("Class:   CS 141\nProgram: 1\nNetID:   awf31\nLab:     Tues 3\n\n");
    printf("You and the computer each come up with 0 or 1. The same number moves the score\ntoward -10 (computer's goal), different numbers move it toward 10 (your goal).\n\n");

    while(!done){
        for(p=0;p<8;p++)
            if(strcmp(past,patterns[p])==0) break;
        fore = past[2]=='0';
        if(after0[p]>after1[p]) fore=0;
        if(after1[p]>after0[p]) fore=1;
        //printf("DEBUG p=%d fore=%d\n",p,fore);

        printf("Last three: %s   Next? ",past);
        scanf("%s",word);
        if(strcmp(word,"-1")==0){ done=1; }
        else if(strcmp(word,"0")!=0 && strcmp(word,"1")!=0){ printf("%s is not allowed\n",word); }
        else{
            if(word[0]=='0') after0[p]++; else after1[p]++;
            if(word[0]-48==fore) score--; else score++;
            past[0]=past[1]; past[1]=past[2]; past[2]=word[0];
            printf("Forecast %d, which makes the score %d\n\n",fore,score);
            if(score==10) done=2;
            if(score==-10) done=3;
        }
    }
    switch(done){
    case 1: printf("Nobody wins, you left.\n"); break;
    case 2: printf("The human takes it!\n"); break;
    case 3: printf("The computer takes it!\n"); break;
    }
    return 0;
}
