/* N. Student. Stage 4.
   Sample run:
     Score 0. Pick: 1
     Computer had 1
     Score -1. Pick: -1
*/
#include <stdio.h>

int zeros[2][2][2], ones[2][2][2];
int p, q, r, score, pick, cpu;

int main(void)
{
  int done = 0;
  printf("Program 1 (0/1 game) - N. Student - Lab Th 9\n");
  printf("Choose 0 or 1. Score falls if the computer forecast it and climbs if not.\n");
  printf("10 = you win, -10 = computer wins, enter -1 to quit.\n");
  while (!done)
    {
      cpu = !r;
      if (zeros[p][q][r] > ones[p][q][r]) cpu = 0;
      if (zeros[p][q][r] < ones[p][q][r]) cpu = 1;
      printf("Score %d. Pick: ", score);
      scanf("%d", &pick);
      if (pick == -1) { printf("Leaving the game.\n"); return 0; }
      if (pick > 1 || pick < 0) continue;
      printf("Computer had %d\n", cpu);
      if (pick) ones[p][q][r]++; else zeros[p][q][r]++;
      p = q, q = r, r = pick;
      if (pick == cpu)
        {
          if (--score == -10) { printf("Score %d. The computer wins.\n", score); done = 1; }
        }
      else
        {
          if (score++ == 10) { printf("Score %d. You win.\n", score); done = 1; }
        }
    }
  return 0;
}
