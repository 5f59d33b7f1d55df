#include <stdio.h>

int zeroZero, zeroOne, oneZero, oneOne;
int previousMove;
int userInput = 1;
int computerForecast;
int score;

int main()
{
	printf("Program: 1\nWritten by: anolt7\nLab time: Tues 11\n\n");
	printf("In this game you pick 0 or 1 after the computer makes a hidden forecast.\n");
	printf("Matching lowers the score and not matching raises it. It ends at 10 or -10.\n");
	printf("You can enter -1 whenever you want to leave.\n\n");

	while (1) {
		previousMove = userInput;
		if (previousMove == 0) {
			if (zeroZero > zeroOne)
				computerForecast = 0;
			else
				computerForecast = 1;
		}
		else {
			if (oneZero >= oneOne)
				computerForecast = 0;
			else
				computerForecast = 1;
		}
		printf("Pick a number: ");
		scanf("%d", &userInput);
		if (userInput == -1) {
			printf("You left the game.\n");
			break;
		}
		if (previousMove == 0 && userInput == 0) zeroZero++;
		else if (previousMove == 0) zeroOne++;
		else if (userInput == 0) oneZero++;
		else oneOne++;

		if (userInput == computerForecast) score--;
		else score++;
		printf("You picked %d and the computer picked %d so your score is %d\n\n", userInput, computerForecast, score);

		if (score == 10 || score == -10) {
			printf("Game over.\n");
			break;
		}
	}
	return 0;
}
