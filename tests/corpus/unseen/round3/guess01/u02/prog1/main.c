/* A. Student, Thurs lab. score is the arrow */
#include <stdio.h>
int zero[2][2][2], one[2][2][2];
int a, b, c, s;
void bar(){
  int i;
  for(i=-10;i<=10;i++) printf("%4d",i);
  printf("\n");
  for(i=-10;i<s;i++) printf("    ");
  printf("   ^\n");
}
int main(){
  int u, g;
  puts("MIND READER by A. Student (lab Thurs 2pm)");
  puts("Enter 0 or 1 each turn, or -1 to stop. If I predict you the arrow goes left, if not it goes right.");
  puts("Reach the right end to win, the left end and you lose.");
  bar();
  for(;;){
    g = 1-c;
    if(zero[a][b][c]>one[a][b][c]) g=0;
    if(zero[a][b][c]<one[a][b][c]) g=1;
    printf("> ");
    scanf("%d",&u);
    if(u==-1){puts("Stopping.");break;}
    if(u) one[a][b][c]++; else zero[a][b][c]++;
    s += u==g ? -1 : 1;
    a=b; b=c; c=u;
    bar();
    if(s==10){puts("You beat the machine!");break;}
    if(s==-10){puts("The machine beat you!");break;}
  }
  return 0;
}
