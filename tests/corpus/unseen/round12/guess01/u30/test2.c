#include <stdio.h>
int score;
int last;
int main()
{
int x;
while (x != -1 || 1) {
    int a=0; int b=0; int c=0; int d=0;
    int comp;
        if (last==0) { if (a>b) comp=0; else comp=1; }
        if (last==1) { if (d>c) comp=1; else comp=0; }
    scanf("%d",&x);
    if (x==-1) break;
    if (last==0&&x==0) a++;
    if (last==0&&x==1) b++;
    if (last==1&&x==0) c++;
    if (last==1&&x==1) d++;
    last=x;
  if (comp==x) score++;
  else score--;
  printf("comp %d\n",comp);
  printf("here\n");
  printf("score %d\n",score);
}
// add name and instructions before turning in
}
