#include<stdio.h>
#include<stdlib.h>
#include "cards.h"

/* rules of the game */
void rules()
{
  line(30);
  printf("Collect cards up to 21 points.Above 21 you are out.\nWho has more points (you or PC) is the winner.\n");
  line(30);
}
/* give 2 cards , return sum */
int give()
{
  int a=card(),b=card();
  printf("ur cards r\t%d\t%d\nsum=%d\n",a,b,a+b);
  return(a+b);
}
/* s is sum , return sum after taking */
int take(int s)
{
  char ch; int c;
  again:
  if(s>=LIMIT) return s;
  printf("Enter choice (h)it (s)tand::");
  scanf(" %c",&ch);
  if(ch=='h'||ch=='H')
  { c=card(); s+=c;
    printf("new card=%d\nsum=%d\n",c,s);
    goto again; }
  return s;
}
/* s=user p=pc , print result */
void result(int s,int p)
{
  if(s>LIMIT){ printf("You crossed 21.YOU LOOSE\n"); return; }
  printf("PC sum=%d\n",p);
  if(p>LIMIT) printf("PC crossed 21.YOU WON\n");
  else if(s>p) printf("YOU WON\n");
  else if(s<p) printf("YOU LOOSE\n");
  else printf("MATCH DRAWN\n");
}
int main()
{
  char ch; int s;
  srand(time(0));
  rules();
  do{
    s=take(give());
    result(s,15+card());
    printf("Want to play once more(y/n)::");
    scanf(" %c",&ch);
  }while(ch=='y'||ch=='Y');
  system("pause");
  return 0;
}
