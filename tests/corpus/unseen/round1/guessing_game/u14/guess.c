/* Assignment 4b, console version
   A. Student
   Guess the number; the brackets close in on it. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void ruler(int a, int b) {
	int i;
	printf("  ");
	for (i = 1; i < a; i++) printf(" ");
	printf("[");
	for (i = a; i <= b; i++) printf("~");
	printf("]\n   ");
	for (i = 10; i <= 100; i += 10) printf("%10d", i);
	printf("\n");
}

int main(void) {
	int a = 1, b = 100, steps = 0, x, secret;
	srand((unsigned) time(0));
	secret = 1 + rand() % 100;
	for (;;) {
		ruler(a, b);
		printf("Which number? ");
		if (scanf("%d", &x) != 1) return 1;
		if (x < 1) {
			puts("Error: numbers under 1 are not allowed.");
			continue;
		}
		if (x > 100) {
			puts("Error: numbers over 100 are not allowed.");
			continue;
		}
		steps++;
		if (x == secret) break;
		if (x < a) {
			printf("Useless guess, you know it's at least %d.\n", a);
		} else if (x > b) {
			printf("Useless guess, you know it's at most %d.\n", b);
		} else if (x < secret) {
			puts("Nope, too low - go higher.");
			a = x + 1;
		} else {
			puts("Nope, too high - go lower.");
			b = x - 1;
		}
	}
	printf("Spot on! You found %d in %d guess%s.\n", secret, steps, steps == 1 ? "" : "es");
	return 0;
}
