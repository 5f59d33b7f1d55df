#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int roll(void) {
  return rand() % 99 + 1;
}

int ask(void) {
  int v;
  printf("guess> ");
  scanf("%d", &v);
  return v;
}
