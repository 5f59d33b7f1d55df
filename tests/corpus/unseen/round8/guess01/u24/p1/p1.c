#include <stdio.h>
#define WIN 10

int r1c0, r1c1, r2c0, r2c1, r3c0, r3c1, r4c0, r4c1;
int move2 = 0, move1 = 0;
int score = 0;

int pick(int ones, int zeros)
{
	if (zeros > ones)
		return 0;
	else if (ones > zeros)
		return 1;
	else
		return !move1;
}

int main()
{
	int in, fc, count = 1;
	printf("Prog 1 (up to stage 3)\nAuthor: uadeb4\nLab: Mon 10\n\n");
	printf("Guess 0 or 1. The score gets 1 taken off when the computer's forecast is the same as yours,\notherwise it gets 1 added. Play to 10 or -10. -1 = exit.\n\n");
	while (score <= WIN && score >= -WIN)
	{
		if (!move2 && !move1) fc = pick(r1c0, r1c1);
		else if (!move2 && move1) fc = pick(r2c0, r2c1);
		else if (move2 && !move1) fc = pick(r3c0, r3c1);
		else fc = pick(r4c0, r4c1);

		printf("%d) Your guess? ", count++);
		scanf("%d", &in);
		if (in == -1)
		{
			printf("Exiting now\n");
			return 0;
		}
		if (!move2 && !move1) { if (in) r1c1++; else r1c0++; }
		else if (!move2 && move1) { if (in) r2c1++; else r2c0++; }
		else if (move2 && !move1) { if (in) r3c1++; else r3c0++; }
		else { if (in) r4c1++; else r4c0++; }
		move2 = move1;
		move1 = in;
		if (in == fc) score--; else score++;
		printf("   forecast = %d, score = %d\n", fc, score);
	}
	if (score > 0) printf("You won the game\n");
	else printf("Computer won the game\n");
	return 0;
}
