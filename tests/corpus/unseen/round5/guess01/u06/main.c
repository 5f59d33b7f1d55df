#include <stdio.h>
#include <stdlib.h>

int v00, v01, v10, v11;
int prev, score;
void meter() {
    int i;
    printf("-10 -8 -6 -4 -2  0  2  4  6  8 10\n");
    printf("---------------------------------\n");
    for(i=0;i<17+score*3/2;i++) {
        printf(" ");
    }
    printf("^\n");
}

int main() {
    int x, f;
    printf("Name: A. Student\nGuessing game. Give me a 0 or 1, I will try to know it first.\n");
    for(;;) {
        if(prev==0) {
            f=v00>v01 ? 0 : 1;
        }
        else {
            f=v11>v10 ? 1 : 0;
        }
        printf("0 or 1? ");
        scanf("%d",&x);
        if(x!=0 && x!=1) {
            continue;
        }
        if(prev==0 && x==0) v00++;
        if(prev==0 && x==1) v01++;
        if(prev==1 && x==0) v10++;
        if(prev==1 && x==1) v11++;
        prev=x;
        if(x==f) score--;
        else score++;
        meter();
        if(score==10) {
            printf("Player wins\n");
            break;
        }
        if(score==-10) {
            printf("Computer wins\n");
            break;
        }
    }
    return 0;
}
