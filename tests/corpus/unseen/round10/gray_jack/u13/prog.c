#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* one card */
int card(void){ return 1+rand()%10; }

/* adds two cards to sum and gives it back */
int deal(int sum){
  int a=card();
  int b=card();
  printf("cards: %d %d\n",a,b);
  sum+=a+b;
  printf("you have %d\n",sum);
  return sum;
}

/* hit loop, gives back the sum */
int hits(int sum){
  int x=1,c;
  while(x!=0 && sum<21){
    printf("hit=1 stop=0 : ");
    scanf("%d",&x);
    if(x==1){
      c=card(); sum+=c;
      printf("card: %d\nyou have %d\n",c,sum);
    }
  }
  return sum;
}

/* prints winner */
void end(int u,int pc){
  printf("pc has %d\n",pc);
  if(u>21) printf("over 21, you lost\n");
  else if(pc>21||u>pc) printf("you won\n");
  else if(u==pc) printf("equal, nobody won\n");
  else printf("you lost\n");
}

int main(){
  int sum=0,again=1;
  srand(time(NULL));
  printf("Rules: take cards to get close to 21, if you go over you lose. Higher than the pc wins.\n");
  while(again==1){
    sum=deal(sum);
    sum=hits(sum);
    end(sum,15+card());
    printf("again=1 exit=0 : ");
    scanf("%d",&again);
  }
}
