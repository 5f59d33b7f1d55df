#include "oracle.h"

struct row { int oldest, middle, newest, zeros, ones; };
struct row rows[] = {
  {0,0,0},{0,0,1},{0,1,0},{0,1,1},{1,0,0},{1,0,1},{1,1,0},{1,1,1}
};
static int o, m, n;

static struct row *find(void) {
  struct row *p = rows;
  while (p->oldest != o || p->middle != m || p->newest != n) p++;
  return p;
}

int oracle_think(void) {
  if (find()->zeros == find()->ones) return !n;
  return find()->ones > find()->zeros;
}

void oracle_remember(int move) {
  if (move) find()->ones++; else find()->zeros++;
  o = m; m = n; n = move;
}
