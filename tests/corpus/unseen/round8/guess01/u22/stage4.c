// Stage 4 - the computer is REALLY good now
#include <stdio.h>

int counts[8][2];
int l1, l2, l3;
int guess, pts, cpu;

int main(void) {
  printf("Guess01 by tamari9 (Lab: Wed 1pm)\n");
  printf("Enter 0 or 1, the CPU forecasts it. CPU right: lose a point. CPU wrong: gain a point.\n");
  printf("Win at 10, lose at -10, quit with -1.\n");

  while (pts != -10 && pts != 10) {
    printf("CPU is ready. Your guess: ");
    scanf("%d", &guess);
    if (guess == -1) {
      printf("Quit. Come back soon!\n");
      return 0;
    }

    // update table
    int row = l3*4 + l2*2 + l1;
    counts[row][guess]++;

    // forecast
    if (counts[row][0] > counts[row][1]) cpu = 0;
    else if (counts[row][0] < counts[row][1]) cpu = 1;
    else cpu = !l1;

    // score
    if (cpu == guess) pts--;
    else pts++;
    printf("CPU: %d  You: %d  Points: %d\n", cpu, guess, pts);

    l3 = l2;
    l2 = l1;
    l1 = guess;
  }
  if (pts == 10) printf("YOU WIN\n");
  else printf("YOU LOSE\n");
  return 0;
}
