#include <stdio.h>
// Kofi Mensah EE 160

int main() {
  int cnt[2][2][2][2] = {0};
  int i = 0, j = 0, k = 0;
  int u, g, s = 0;

  printf("Mind reading machine - Kofi Mensah, EE 160\n");
  printf("Keep entering 1s and 0s. +1 if you trick me, -1 if you dont.\n");

  while (1) {
    printf("Next: ");
    scanf("%d", &u);
    if (u > 1 || u < 0) {
      printf("1 or 0 only!!\n");
    } else {
      cnt[i][j][k][u]++;

      if (cnt[i][j][k][1] > cnt[i][j][k][0]) g = 1;
      else if (cnt[i][j][k][1] < cnt[i][j][k][0]) g = 0;
      else g = 1 - k;

      if (g == u) s--;
      else s++;
      printf("The score is %d\n", s);
      i = j; j = k; k = u;
    }
    if (s == -10) { printf("I read your mind. I win!\n"); return 0; }
    if (s == 10) { printf("You win!\n"); return 0; }
  }
}
