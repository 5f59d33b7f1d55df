#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// tells the rules
void info(){
  puts("Rules: hit to get more cards, stop before you pass 21, best hand wins.");
}

// gives a number 1-10
int rnd(){
  return rand()%10+1;
}

// gives the total of the first 2 cards
int deal(){
  int a,b;
  a=b=rnd();
  printf("You are dealt %d and %d (total %d)\n",a,b,a+b);
  return a+b;
}

// takes total, gives total after hits
int hits(int t){
  char ch='s';
  while(t<21){
    printf("h = hit, s = stay: ");
    if(scanf(" %c",&ch)!=1||ch!='h') break;
    int n=rnd();
    t+=n;
    printf("You are dealt %d (total %d)\n",n,t);
  }
  return t;
}

// takes the totals, prints who won
void result(int t,int c){
  printf("Computer got %d\n",c);
  if(t>21) puts("Busted, you lost");
  else if(c>21||t>c) puts("You won");
  else if(t==c) puts("Tied");
  else puts("You lost");
}

int main(){
  char again='y';
  srand(time(0));
  info();
  while(again=='y'){
    int t=hits(deal());
    result(t,rnd()+15);
    printf("Replay? y/n: ");
    if(scanf(" %c",&again)!=1) break;
  }
  return 0;
}
