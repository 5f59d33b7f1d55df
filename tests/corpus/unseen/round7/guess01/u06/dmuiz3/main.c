#include <stdio.h>

// history[row][next move]
int history[8][2];
int last[3] = {0, 0, 0};
int score = 0;

int main(int argc, char *argv[])
{
  int userMove, forecast, row;

  printf("CS141 Program 1\nNetID: dmuiz3\nLab: Tuesday 2pm\n\n");
  printf("Welcome! Give me zeros and ones and I will learn your patterns.\n");
  printf("Score drops when I'm right and climbs when I'm wrong (-10 me, +10 you).\n\n");

  while (score * score < 100) {
    row = last[0]*4 + last[1]*2 + last[2];

    if (history[row][0] > history[row][1]) {
      forecast = 0;
    } else if (history[row][1] > history[row][0]) {
      forecast = 1;
    } else {
      forecast = !last[0];   // tie, go opposite of last move
    }

    printf("Next digit, -1 to finish: ");
    scanf("%d", &userMove);
    if (userMove == -1) {
      printf("Finished. Come back soon!\n");
      return 0;
    }
    if (userMove > 1) {
      printf("Too big.\n");
      continue;
    }

    if (userMove == forecast) score--; else score++;
    printf("The score is %d.\n", score);

    history[row][userMove]++;
    for (int i = 0; i < 2; i++) last[i] = last[i+1];
    last[2] = userMove;
  }

  printf(score > 0 ? "You win!!\n" : "I win!!\n");
  return 0;
}
