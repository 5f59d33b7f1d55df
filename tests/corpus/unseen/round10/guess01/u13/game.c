#include <stdio.h>
#include <unistd.h>
#include "oracle.h"

int main(void) {
  int score = 0, move;
  printf(GREEN "~~~ THE ORACLE ~~~" PLAIN "\nprogram 1 // ezl12 // lab wed 1pm\n\n");
  printf("Offer the Oracle a 0 or a 1. Be foreseen and your score falls. Surprise it and your score rises.\n");
  printf("Ten above zero frees you, ten below dooms you. Offer -1 to flee.\n\nThe Oracle is waking up...\n");
  sleep(2);
  while (1) {
    int vision = oracle_think();
    printf("\nYour offering: ");
    fflush(stdout);
    if (scanf("%d", &move) != 1 || move == -1) { puts("You flee the temple."); return 0; }
    if (move != 0 && move != 1) { puts("The Oracle frowns."); continue; }
    oracle_remember(move);
    if (move == vision) printf(RED "Foreseen!" PLAIN " Score: " RED "%d" PLAIN "\n", --score);
    else printf(GREEN "Unforeseen!" PLAIN " Score: " GREEN "%d" PLAIN "\n", ++score);
    usleep(30000);
    if (score == 10) { puts(GREEN "The Oracle is defeated. You walk free." PLAIN); return 0; }
    if (score == -10) { puts(RED "The Oracle has defeated you." PLAIN); return 0; }
  }
}
