#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define TRUE 1
#define HEADS 1
#define TAILS 0

int forecast, score, userInput;
int timesFooled, timesCaught;

int main()
{
	srand((unsigned)time(0));
	puts("*********************************");
	puts("* Program 1    Author E. Student *");
	puts("* Lab: Friday noon               *");
	puts("*********************************");
	puts("The computer tries to call your number (0 or 1) ahead of time.");
	puts("Right call, score drops. Wrong call, score rises. Game ends at plus or minus ten.");
	while (TRUE)
	{
		double r = rand() / (RAND_MAX + 1.0);
		forecast = r < 0.5 ? TAILS : HEADS;
		printf("\nEnter a number (-1 = done)\n");
		scanf("%i", &userInput);
		if (userInput == -1) { puts("Thanks for trying my game"); exit(0); }
		if (userInput == forecast) timesCaught++;
		else timesFooled++;
		score = timesFooled - timesCaught;
		printf("Computer called %i\nfooled it %i times, caught %i times\nSCORE\n%i\n", forecast, timesFooled, timesCaught, score);
		if (score >= 10) { puts("You are the winner!"); exit(0); }
		if (score <= -10) { puts("You are not the winner."); exit(0); }
	}
	// TODO stage 2 table
}
