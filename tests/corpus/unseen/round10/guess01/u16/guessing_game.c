/*****************************************
 * Program 1
 * netid: svo18
 * Uses the last three inputs to predict
 *****************************************/
#include <stdio.h>
#include <stdbool.h>

int history[8][2];
int third = 0, second = 0, first = 0;
int gameScore = 0;

//finds the row
int getRow() { return third * 4 + second * 2 + first; }

//makes the prediction
int getPrediction()
{
	if (history[getRow()][1] > history[getRow()][0])
		return 1;
	else
		return 0;
}

//main
int main()
{
	bool playing = true;
	int entry;
	printf("Welcome to Program 1!\nCreated by svo18 for the Thursday 10am lab.\n\n");
	printf("I will predict whether you enter 0 or 1. If I am right we subtract a point,\nif I am wrong we add one. You need 10 points. I need -10.\n");
	while (playing == true)
	{
		int prediction = getPrediction();
		printf("\nI have my prediction. What's your entry? (-1 to end) ");
		scanf("%d", &entry);
		if (entry == -1)
		{
			printf("Thank you for playing!\n");
			playing = false;
		}
		else if (entry == 0 || entry == 1)
		{
			gameScore = (entry == prediction) ? gameScore - 1 : gameScore + 1;
			printf("\tMy prediction:\t%d\n\tYour entry:\t%d\n\tGame score:\t%d\n", prediction, entry, gameScore);
			history[getRow()][entry]++;
			third = second;
			second = first;
			first = entry;
			if (gameScore == 10) { printf("You are the winner!\n"); playing = false; }
			if (gameScore == -10) { printf("I am the winner!\n"); playing = false; }
		}
	}
	return 0;
}
