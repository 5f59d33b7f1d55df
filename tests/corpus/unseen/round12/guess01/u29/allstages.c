// Corvin Applethwaite
// I kept every stage in so you can check them. 4 is the finished one.
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int level, score, past, tab[8][2];
int rowsIn[] = {0, 1, 2, 4, 8};

int main(){
  srand(time(0));
  printf("Guess01 -- Corvin Applethwaite -- Tues 9am lab\n");
  printf("You enter 0 or 1 after I make a forecast. Score is -1 if I'm right, +1 if I'm wrong.\n");
  printf("I win on -10, you win on +10, and entering -1 exits.\n\n");
  printf("Difficulty:\n  1) Stage 1, easy\n  2) Stage 2\n  3) Stage 3\n  4) Stage 4, hardest\n");
  do{
    printf("Choose a level (1-4): ");
    scanf("%d",&level);
    if(level==-1){ printf("Bye\n"); return 0; }
  }while(level<1||level>4);

  while(1){
    int r=past%rowsIn[level], f, u;
    if(level==1) f=rand()%2;
    else if(tab[r][0]>tab[r][1]) f=0;
    else if(tab[r][0]<tab[r][1]) f=1;
    else f=1-past%2;
    printf("Move (0/1): ");
    scanf("%d",&u);
    if(u==-1){ printf("Bye\n"); return 0; }
    if(u!=0&&u!=1) continue;
    tab[r][u]++;
    past=(past*2+u)%8;
    score+=u==f?-1:1;
    printf("forecast=%d score=%d/10\n",f,score);
    if(score==10){ printf("You win on level %d!\n",level); return 0; }
    if(score==-10){ printf("I win on level %d!\n",level); return 0; }
  }
}
