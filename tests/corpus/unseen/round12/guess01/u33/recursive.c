/* Zephyr Inkleberry. No loops!! (we did recursion in my high school class) */
#include <stdio.h>

int lean[8];  /* goes up for 1s and down for 0s so I only need 8 */

void dots(int n) { if (n > 0) { putchar('.'); dots(n - 1); } }

void meter(int s)
{
    printf("  -10 ["); dots(s + 10); putchar('O'); dots(10 - s); printf("] +10   now at %d\n", s);
}

void turn(int s, int row)
{
    int f = lean[row] ? lean[row] > 0 : row % 2 == 0;
    int m;

    meter(s);
    if (s == 10 || s == -10) { printf("That's the end of the game.\n"); return; }
    printf("  ? ");
    scanf("%d", &m);
    if (m == -1) { printf("Walking away. Take care.\n"); return; }
    if (m != 0 && m != 1) { turn(s, row); return; }
    lean[row] += 2 * m - 1;
    printf("\033[2J\033[H");
    turn(m == f ? s - 1 : s + 1, row % 4 * 2 + m);
}

int main(void)
{
    printf("Guess01\tZephyr Inkleberry\tLab: Wed 9\n\n");
    printf("At each ? type 0 or 1 (-1 to walk away). The O moves left when I forecast your\n");
    printf("number and right when I don't. Push it all the way right to win.\n\n");
    turn(0, 0);
    return 0;
}
