#include <stdio.h>

int count[2][2];
int before = 0;
int now = 0;
int score = 0;

int main(void) {
  int forecast;
  printf("Assignment 1 -- Perrin Aushby -- lab section 2\n");
  printf("Play 0 or 1. The score falls when the computer forecasts you and rises when it fails.\nIt wins at -10, you win at 10, and -1 leaves.\n");
  while (score > -10 && score < 10) {
    before = now;
    printf("\nComputer is ready. You play: ");
    scanf("%d", &now);
    if (now == -1) { printf("Left the game.\n"); return 0; }

    // forecast (moved down here, works way better now)
    if (before == 0 && now == 0) { count[0][0]++; forecast = 0; }
    else if (before == 0 && now == 1) { count[0][1]++; forecast = 1; }
    else if (before == 1 && now == 0) { count[1][0]++; forecast = 0; }
    else { count[1][1]++; forecast = 1; }

    if (forecast == now) score--;
    else score++;
    printf("Computer played: %d\nScore: %d\n", forecast, score);
  }
  if (score == -10) printf("Computer wins!\n");
  else printf("You win!\n");
  return 0;
}
