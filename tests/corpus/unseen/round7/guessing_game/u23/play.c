// practice with functions and my own header file: number guessing
#include "tools.h"

int main(void) {
  char c;
  srand(time(NULL));
  do {
    int goal = roll();
    int moves = 1;
    int v = ask();
    while (v != goal) {
      if (v > goal)
        puts("Go higher");
      else
        puts("Go lower");
      v = ask();
      moves++;
    }
    printf("You guessed it!\nNumber of guesses = %d\n", moves);
    printf("Play again [Y/N]? ");
    scanf(" %c", &c);
  } while (c == 'Y' || c == 'y');
  return 0;
}
