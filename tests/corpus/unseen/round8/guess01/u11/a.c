#include <stdio.h>

int T[2][8], p, sc, g, x;

void main()
{
   printf("p1 - wzhel2 - lab tue 8\n");
   printf("give me 0 or 1 at the prompt, i try to match it. match: down one. no match: up one.\n");
   printf("stops at 10 or -10, or when you put -1\n");
top:
   g = T[0][p] == T[1][p] ? ~p & 1 : T[0][p] < T[1][p];
   printf("> ");
   scanf("%d", &x);
   if (x < 0) { printf("bye"); exit(0); }
   if (x > 1) goto top;
   T[x][p]++;
   p = (p << 1 | x) & 7;
   if (g - x) sc++; else sc--;
   printf("score %d\n", sc);
   if (abs(sc) < 10) goto top;
   printf("game over");
}
