// Guess-the-number, assignment 4b
// O means it could be there, x means no
#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "strip.h"

int main(void)
{
	int key, in = 0, steps = 0;
	int lo = 1, hi = 100;

	srand((unsigned)time(NULL));
	key = 1 + rand() % 100;
	puts("*** I am hiding a number from 1 to 100 ***");

	do {
		strip(lo, hi);
		printf("> ");
		scanf("%d", &in);
		steps++;

		if (in < 1 || in > 100) puts("ERR: outside the limits");
		else if (in < lo || in > hi) puts("Useless guess, that one has an x on it");
		else if (in < key) { puts("UP"); lo = in + 1; }
		else if (in > key) { puts("DOWN"); hi = in - 1; }
	} while (in != key);

	printf("BINGO! %d guess%s\n", steps, steps == 1 ? "" : "es");
	system("pause");
	return 0;
}
