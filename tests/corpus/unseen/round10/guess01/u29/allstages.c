#include <stdio.h>
#include <stdlib.h>
#include <time.h>

// kept every stage so the TA can check them, hardest one is stage 4
int memory[8][2];
int recent, score;

int main()
{
  int level, size, move, guess;
  srand(time(NULL));
  printf("Guess01 - netid gok26 - lab Tue 1pm\n\n");
  printf("Enter 0 or 1 every turn. A computer match is worth -1 and a mismatch +1.\nThe game stops at -10 or 10, or when you enter -1.\n\n");
  printf("Difficulty:\n  1) Easy (stage 1)\n  2) Medium (stage 2)\n  3) Hard (stage 3)\n  4) Expert (stage 4)\nSelect a level: ");
  scanf("%d", &level);
  if (level == -1) { printf("Exiting.\n"); return 0; }
  if (level < 1 || level > 4) { printf("Going with Expert.\n"); level = 4; }
  size = 1 << (level - 1);

  do {
    int *row = memory[recent % size];
    if (level == 1) guess = rand() % 2;
    else if (row[0] > row[1]) guess = 0;
    else if (row[1] > row[0]) guess = 1;
    else guess = !(recent % 2);

    printf("Your turn (0/1): ");
    scanf("%d", &move);
    if (move == -1) { printf("Exiting.\n"); return 0; }
    if (move == 0 || move == 1) {
      row[move]++;
      recent = (recent * 2 + move) % 8;
      if (guess == move) score--; else score++;
      printf("Computer guessed %d. Score: %d\n", guess, score);
    }
  } while (score > -10 && score < 10);

  printf("%s won the game.\n", score < 0 ? "The computer" : "You");
  return 0;
}
