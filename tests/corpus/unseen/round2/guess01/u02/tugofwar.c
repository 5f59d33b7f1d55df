#include <stdio.h>
// B. Student, thursday lab
int seen[2][2][2][2];
int a, b, c;
int pos;

void rope() {
  int i;
  printf("\n-10       0        +10\n");
  printf("|---------|---------|\n");
  for (i = -10; i < pos; i++) printf(" ");
  printf("^\n");
}

int main() {
  int me, you;
  puts("TUG OF WAR (program 1) by B. Student, lab Thu 11:00");
  puts("How to play: keep typing 0 or 1. When I see it coming the arrow slides left,");
  puts("when I don't it slides right. Pull it to the right end to win. -1 stops.");
  rope();
  for (;;) {
    if (seen[a][b][c][0] == seen[a][b][c][1]) me = !c;
    else me = seen[a][b][c][1] > seen[a][b][c][0];
    printf("> ");
    scanf("%d", &you);
    if (you == -1) { puts("You let go of the rope. Bye"); break; }
    if (you != 0 && you != 1) { puts("zero or one only"); continue; }
    pos += (me == you) ? -1 : 1;
    seen[a][b][c][you]++;
    a = b; b = c; c = you;
    rope();
    if (pos == 10) { puts("Victory is yours."); break; }
    if (pos == -10) { puts("The machine takes this one."); break; }
  }
  return 0;
}
