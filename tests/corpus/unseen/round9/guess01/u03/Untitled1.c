#include <stdio.h>
#include <stdlib.h>

int table[2][2][2][2];
int a, b, c;
int pos = 0;

void drawbar()
{
	int i;
	printf("\nCPU                                   YOU\n");
	printf("-10       -5        0         5         10\n");
	for (i = -10; i <= 10; i++) printf(i % 5 == 0 ? "| " : ". ");
	printf("\n");
	for (i = -10; i < pos; i++) printf("  ");
	printf("^\n");
}

int main()
{
	int g, n;
	printf("=== TUG OF WAR ===\nmade by Kesh Andurel (kandur4), Monday lab\n");
	printf("Enter zeros and ones. The arrow is the score. It slides left when the\ncpu predicts you and right when you fool it. Pull it to your end! -1 gives up.\n");
	drawbar();
	while (abs(pos) != 10)
	{
		if (table[a][b][c][0] == table[a][b][c][1]) g = 1 - c;
		else g = table[a][b][c][1] > table[a][b][c][0];
		printf("0 or 1? ");
		scanf("%d", &n);
		if (n == -1) { printf("You let go of the rope. Bye\n"); system("pause"); return 0; }
		if (n < 0 || n > 1) { printf("nope\n"); continue; }
		if (g == n) pos--; else pos++;
		table[a][b][c][n]++;
		a = b; b = c; c = n;
		drawbar();
	}
	if (pos == 10) printf("YOU WIN\n"); else printf("YOU LOSE\n");
	system("pause");
	return 0;
}
