#include <stdio.h>
int n00,n01,n10,n11;
int previous,now,guess,score;
int main(){
    int round=0;
    while(1){
        if(previous==0){
            if(n00<n01) guess=0;
            else if(n00>n01) guess=1;
            else guess=1;
        }else{
            if(n10<n11) guess=0;
            else if(n10>n11) guess=1;
            else guess=0;
        }
        round++;
        printf("Round %d: ",round);
        scanf("%d",&now);
        if(now==-1){
            printf("done\n");
            break;
        }
        if(previous==0){ if(now==0)n00++; else n01++; }
        else{ if(now==0)n10++; else n11++; }
        previous=now;
        if(guess==now) score--;
        else score++;
        printf("guess=%d score=%d\n",guess,score);
        if(score==10){printf("you win\n");break;}
        if(score==-10){printf("computer wins\n");break;}
    }
}
