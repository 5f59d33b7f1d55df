#include <stdio.h>
int table[2][2];
int old, now, comp, score;
int main() {
  printf("Program #1 by nci27 (lab Mon 12)\n");
  printf("Input 0 or 1, computer tries to match you. Match = score goes down. No match = goes up. 10 wins -10 loses.\n");
  while (score > -10 && score < 10) {
    old = now;
    printf("Input: ");
    scanf("%d", &now);
    if (now == -1) {
      printf("Exit.\n");
      return 0;
    }
    table[old][now]++;
    // look in the table
    if (now == 0 && table[old][0] > 0)
      comp = 0;
    else if (now == 1 && table[old][1] > 0)
      comp = 1;
    else
      comp = 1 - old;
    if (comp == now) score--;
    else score++;
    printf("Computer forecast: %d\nScore: %d\n", comp, score);
  }
  if (score == 10) printf("Human won\n");
  else printf("Computer won (its really good)\n");
}
