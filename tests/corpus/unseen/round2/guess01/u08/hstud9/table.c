#include <stdio.h>
#include "table.h"
int table[8][2];

void showTable(void) {
    int r;
    printf("  last3 | then0 then1\n");
    for (r = 0; r < 8; r++)
        printf("  %d %d %d | %4d %5d\n", r / 4, r / 2 % 2, r % 2, table[r][0], table[r][1]);
}
int lookUp(int row) {
    if (table[row][0] > table[row][1]) return 0;
    if (table[row][0] < table[row][1]) return 1;
    return row % 2 == 0;
}
void remember(int row, int move) {
    table[row][move]++;
}
