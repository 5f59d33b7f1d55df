#include <stdio.h>

char past[4] = "000";
int col0[8], col1[8];

int rownum() { return (past[0]-48)*4 + (past[1]-48)*2 + (past[2]-48); }

void screen(int where)
{
  int i;
  printf("\nrow   0s  1s\n");
  for (i = 0; i < 8; i++)
    printf("%d%d%d %4d%4d%s\n", i>>2, i>>1&1, i&1, col0[i], col1[i], i == rownum() ? "  <--" : "");
  printf("\nme ");
  for (i = -12; i <= 12; i++) putchar(i == 0 ? '0' : '_');
  printf(" you\n%*c\n", where + 16, '^');
}

int main()
{
  int where = 0, ch, want;
  screen(where);
  printf("0 or 1: ");
  while ((ch = getchar()) != EOF) {
    if (ch != '0' && ch != '1') continue;
    want = past[2] == '0' ? '1' : '0';
    if (col0[rownum()] > col1[rownum()]) want = '0';
    if (col1[rownum()] > col0[rownum()]) want = '1';
    if (ch == want) where--; else where++;
    if (ch == '0') col0[rownum()]++; else col1[rownum()]++;
    past[0] = past[1]; past[1] = past[2]; past[2] = ch;
    screen(where);
    if (where == 12 || where == -12) break;
    printf("0 or 1: ");
  }
  printf("The end\n");
  return 0;
}
