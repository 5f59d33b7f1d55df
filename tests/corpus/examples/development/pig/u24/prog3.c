#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define TARGET 50
int main()
{
	char name[40], k;
	int a = 0, b = 0, t = 0, turn = 0, next;
	srand((unsigned)time(NULL));
	printf("First name: ");
	scanf("%39s", name);
	while (a < TARGET && b < TARGET) {
		int hold;
		next = rand() % 6 + 1;	/* get the die ready */
		if (turn == 0) {
			if (t == 0) hold = 0;
			else {
				printf("T to throw, S to save your %d points: ", t);
				if (scanf(" %c", &k) != 1) return 0;
				if (k != 't' && k != 'T' && k != 's' && k != 'S') { printf("Eh?\n"); continue; }
				hold = (k == 's' || k == 'S');
			}
		} else hold = t >= 20 || b + t >= TARGET;
		if (hold) {
			if (turn) b += t; else a += t;
			printf("%s saves %d.\n", turn ? "Computer" : name, t);
		} else {
			printf("%s throws [%d]\n", turn ? "Computer" : name, next);
			if (next != 1) { t += next; continue; }
			printf("Unlucky, nothing saved.\n");
		}
		t = 0;
		turn = !turn;
		printf("\n%s\tComputer\n%d\t%d\n\n", name, a, b);
	}
	printf("And the winner is... %s!\n", a >= TARGET ? name : "Computer");
	return 0;
}
