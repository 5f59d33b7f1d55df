#include "table.h"
int lean[8];   /* ones minus zeros for each row */
int recent;

int getForecast(void)
{
    if (lean[recent] > 0) return 1;
    if (lean[recent] < 0) return 0;
    return (recent & 1) ^ 1;
}

void remember(int move)
{
    if (move == 1) lean[recent]++;
    else lean[recent]--;
    recent = ((recent << 1) | move) & 7;
}
