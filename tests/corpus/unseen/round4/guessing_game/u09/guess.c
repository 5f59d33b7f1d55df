/* guess.c - J. Student - hi/lo game with a bar */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void)
{
	int n, g, i, a = 1, b = 100, k = 0;

	srand(time(NULL));
	n = rand() % 100 + 1;
	for (;;) {
		putchar('|');
		for (i = 1; i <= 100; i++)
			putchar(i < a || i > b ? ' ' : '*');
		printf("|\n> ");
		if (scanf("%d", &g) != 1)
			return 1;
		if (g < 1 || g > 100) {
			puts("out of range");
			continue;
		}
		k++;
		if (g == n)
			break;
		if (g < a || g > b)
			puts("bad guess");
		puts(g < n ? "up" : "down");
		if (g < n && g >= a)
			a = g + 1;
		if (g > n && g <= b)
			b = g - 1;
	}
	printf("correct (%d %s)\n", k, k == 1 ? "try" : "tries");
	return 0;
}
