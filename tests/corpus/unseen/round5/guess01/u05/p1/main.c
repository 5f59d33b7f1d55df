#include <stdio.h>
#include <stdlib.h>

#include <ctype.h>
int h[3], cnt[16], moves, s;
void show()
{
  int i;
  for(i=0;i<16;i+=2)
  {
    printf("%d%d%d: [%d,%d]\n",i/8,i/4%2,i/2%2,cnt[i],cnt[i+1]);
  }
  printf("-15  -10  -5   0    5    10   15\n");
  for(i=-15;i<=15;i++) putchar('=');
  printf("\n%*c\n",s+16,'^');
}

int main()
{
  char c;
  int b, f;
  printf("A. Student\nProgram 1, Guess the bit\nFool the machine with 0s and 1s. R resets the score, X leaves.\n");
  while(s<15 && s>-15)
  {
    show();
    b=h[0]*8+h[1]*4+h[2]*2;
    f=cnt[b]==cnt[b+1] ? 1-h[2] : cnt[b+1]>cnt[b];
    if(moves<3) f=rand()%2;
    printf("Choice: ");
    scanf(" %c",&c);
    c=toupper(c);
    if(c=='X')
    {
      exit(0);
    }
    else if(c=='R')
    {
      s=0;
    }
    else if(c=='0' || c=='1')
    {
      c-='0';
      s+=c==f ? -1 : 1;
      if(moves++>2) cnt[b+c]++;
      h[0]=h[1];
      h[1]=h[2];
      h[2]=c;
    }
  }
  show();
  printf(s>0 ? "Congratulations, you won\n" : "Sorry, you lost\n");
  return 0;
}
