/* Odalys Fenwright
 my test run:
   Turn 1 - what'll it be? 1
   Ha, knew it. You're at -1
   Turn 2 - what'll it be? 1
   Darn, I said 0. You're at 0
   Turn 3 - what'll it be? -1
   Alright, catch you later
*/
#include <stdio.h>
#include <string.h>

char moves[20000];

int main()
{
  char again[30], line[30];
  printf("Hi! This is program 1 by Odalys Fenwright (Tues lab).\nKeep giving me 0s and 1s. You drop a point when I guess yours and gain one when I can't.\n10 and you win, -10 and I do. Say -1 whenever you're bored.\n");
  do {
    int score = 0, len = 3;
    strcpy(moves, "000");
    while (score * score < 100) {
      int i, zeros = 0, ones = 0;
      char mine;
      // instead of 16 variables just count the table row again from the start
      for (i = 0; i + 3 < len; i++)
        if (strncmp(moves + i, moves + len - 3, 3) == 0) {
          if (moves[i+3] == '0') zeros++; else ones++;
        }
      if (zeros == ones) mine = moves[len-1] == '0' ? '1' : '0';
      else mine = zeros > ones ? '0' : '1';
      printf("Turn %d - what'll it be? ", len - 2);
      if (fgets(line, 30, stdin) == NULL) return 0;
      if (strncmp(line, "-1", 2) == 0) { printf("Alright, catch you later\n"); return 0; }
      if (line[0] != '0' && line[0] != '1') continue;
      moves[len++] = line[0];
      if (line[0] == mine) printf("Ha, knew it. You're at %d\n", --score);
      else printf("Darn, I said %c. You're at %d\n", mine, ++score);
    }
    if (score < 0) printf("That's the game, I win. Better luck next time.\n");
    else printf("That's the game, I lose. Nice one.\n");
    printf("Another game? (y/n) ");
    again[0] = 'n';
    fgets(again, 30, stdin);
  } while (again[0] == 'y');
  printf("Alright, catch you later\n");
  return 0;
}
