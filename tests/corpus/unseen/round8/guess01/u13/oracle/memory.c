#include "colors.h"

static int tally[8][2];
static int moveA, moveB, moveC;

int foresee(void) {
  int *row = tally[moveA * 4 + moveB * 2 + moveC];
  if (row[0] != row[1])
    return row[0] > row[1] ? 0 : 1;
  return moveC ? 0 : 1;
}

void absorb(int m) {
  tally[moveA * 4 + moveB * 2 + moveC][m] += 1;
  moveA = moveB;
  moveB = moveC;
  moveC = m;
}
