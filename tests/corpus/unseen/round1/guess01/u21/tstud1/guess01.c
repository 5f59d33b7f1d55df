#include <stdio.h>

int t[2][2][2][2];
int x, y, z;
int score;

int main()
{
  int me, comp;
  printf("Guess01 (program 1)\nT. Student, lab Tuesday 5pm\n");
  printf("Play 0 or 1. Matching forecasts subtract a point, wrong ones add a point.\n");
  printf("Stop with -1, or play until somebody gets to 10 / -10.\n");
  while (score > -10 && score < 10)
  {
    printf("\nPlay: ");
    scanf("%d", &me);
    if (me == -1)
    {
      printf("See you later\n");
      return 0;
    }
    // remember it, then work out the forecast
    t[x][y][z][me]++;
    if (t[x][y][z][0] > t[x][y][z][1]) comp = 0;
    else if (t[x][y][z][0] < t[x][y][z][1]) comp = 1;
    else comp = 1 - z;

    if (comp == me) score--;
    else score++;
    printf("Forecast was %d and the score is %d\n", comp, score);
    x = y; y = z; z = me;
  }
  if (score < 0) printf("Computer wins!\n");
  else printf("Player wins!\n");
  return 0;
}
