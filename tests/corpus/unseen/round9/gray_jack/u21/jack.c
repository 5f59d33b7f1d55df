#include <stdio.h>
#include <stdlib.h>

// how far n is from 21
int dist(int n){ return abs(21-n); }

// first 2 cards, gives the sum back
int deal(){
  int a=rand()%10+1;
  int b=rand()%10+1;
  printf("\nu got %d and %d (total %d)\n",a,b,a+b);
  return a+b;
}

// hits on top of t, gives new t back
int hits(int t){
  char c;
  while(t<21){
    printf("hit? [y/n] ");
    scanf(" %c",&c);
    if(c!='y') break;
    int k=rand()%11+1;
    t+=k;
    printf("u got %d (total %d)\n",k,t);
  }
  return t;
}

// whoever is closer, from the two totals
void who(int t,int d){
  printf("dealer has %d\n",d);
  if(dist(t)<dist(d)) puts("u win");
  else if(dist(t)>dist(d)) puts("u lose");
  else puts("tie");
}

// main
int main(){
  char c='y';
  srand(time(0));
  puts("rules: take cards and end up closer to 21 than the dealer, dont go over");
  while(c=='y'){
    int t=hits(deal());
    who(t,rand()%10+16);
    printf("play again? [y/n] ");
    scanf(" %c",&c);
  }
}
