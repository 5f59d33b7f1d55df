#include <stdio.h>
#include <unistd.h>
#include "colors.h"

int main() {
  int fate = 0, offering, vision;
  printf(CYAN "╔════════════════╗\n║   THE ORACLE   ║\n╚════════════════╝\n" OFF);
  printf("Program 1, conjured by nilves4, lab Thu 10am\n");
  printf("Offer a 0 or a 1. If the Oracle foresaw it your score sinks, otherwise it rises.\n");
  printf("Reach +10 to triumph, -10 and you are doomed. Flee with -1.\n");
  printf("The Oracle is waking up...\n");
  sleep(2);
  while (1) {
    vision = foresee();
    do {
      printf(CYAN "Your offering (0/1) » " OFF);
      scanf("%d", &offering);
    } while (offering < -1 || offering > 1);
    if (offering == -1) {
      printf("You flee the temple.\n");
      break;
    }
    absorb(offering);
    if (vision == offering) {
      fate--;
      printf(RED "✗ The Oracle saw %d." OFF, vision);
    } else {
      fate++;
      printf(GREEN "✓ The Oracle saw %d." OFF, vision);
    }
    printf("  Score: %s%d" OFF "\n", fate < 0 ? RED : GREEN, fate);
    if (fate == 10) { sleep(1); printf(GREEN "The Oracle is defeated!\n" OFF); break; }
    if (fate == -10) { sleep(1); printf(RED "You are doomed. The Oracle prevails.\n" OFF); break; }
  }
}
