#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int cpuPick;
int total = 0;
int myPick = 0;

int main()
{
	srand((unsigned) time(NULL));
	printf("*********************************\n");
	printf("* E. Student   Lab: Friday noon *\n");
	printf("* Assignment 1, stage 1         *\n");
	printf("*********************************\n");
	printf("Directions: enter a 0 or a 1 and hope the CPU has the other one.\n");
	printf("Different is +1, same is -1. Game is over at 10 or -10.\n\n");

	while (myPick != -1 && total != 10 && total != -10)
	{
		cpuPick = (rand() % 100 < 50) ? 0 : 1;
		printf("Enter 0, 1, or -1 to stop: ");
		scanf("%i", &myPick);
		if (myPick != -1)
		{
			if (myPick == cpuPick)
				total -= 1;
			else
				total += 1;
			printf("You: %d   CPU: %d   Total: %+d\n", myPick, cpuPick, total);
		}
	}
	if (total == 10)
		printf("WINNER: PLAYER\n");
	if (total == -10)
		printf("WINNER: CPU\n");
	printf("Thanks for playing\n");
	return 0;
}
