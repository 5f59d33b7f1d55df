#include <stdio.h>
#include <stdlib.h>

int compGuess;
int userGuess = 0;
int previous;
int score;
int zerozero, zeroone, onezero, oneone;
//int twoAgo;   for the next part if i have time

int main(void)
{
	printf("Name: Perrin Drumlow\nCS lab Tuesday 2pm\nProgram 1\n\n");
	printf("Pick 0 or 1 and the computer trys to pick the same. If it does you go down 1, if not you go up 1. Get to 10 before you get to -10. -1 stops.\n\n");
	do
	{
		previous = userGuess;
		if (previous == 0)
		{
			if (zerozero > zeroone)
				compGuess = 0;
			else
				compGuess = 1;
		}
		else
		{
			if (oneone > onezero)
				compGuess = 1;
			else
				compGuess = 0;
		}
		printf("Pick: ");
		scanf("%d", &userGuess);
		if (userGuess == -1)
		{
			printf("Stopped.\n");
			exit(0);
		}
		if (previous == 0 && userGuess == 0) zerozero++;
		if (previous == 0 && userGuess == 1) zeroone++;
		if (previous == 1 && userGuess == 0) onezero++;
		if (previous == 1 && userGuess == 1) oneone++;
		if (compGuess == userGuess)
			score = score - 1;
		else
			score = score + 1;
		printf("You: %d   Computer: %d   Score: %d\n", userGuess, compGuess, score);
	} while (abs(score) < 10);

	if (score < 0) printf("Sorry you lose\n");
	else printf("Congrats you win\n");
	return 0;
}
