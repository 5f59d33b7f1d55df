#include <stdio.h>
#include <stdlib.h>
// only got to stage 2
int zz=0, zo=0, oz=0, oo=0;
int prev=0, input=0, forecast, score=0;

int main()
{
	printf("Name: A. Student\nProgram 1\nLab: Tue 11\n");
	printf("The computer tries to guess if you will type 0 or 1. Fool it to gain a point, else lose one. Game ends at 10 or -10.\n");
	do {
		prev = input;
		if (prev == 0) {
			if (zz > zo) forecast = 0;
			else forecast = 1;
		}
		else {
			if (oo > oz) forecast = 1;
			else forecast = 0;
		}
		printf("\nYour number (-1 exits): ");
		scanf("%d", &input);
		if (input == -1) { printf("Bye bye\n"); break; }
		if (prev == 0 && input == 0) zz++;
		if (prev == 0 && input == 1) zo++;
		if (prev == 1 && input == 0) oz++;
		if (prev == 1 && input == 1) oo++;
		if (forecast == input) score = score - 1;
		else score = score + 1;
		printf("You: %d  Computer: %d  Score: %d\n", input, forecast, score);
	} while (score != 10 && score != -10);
	if (score == 10) printf("HUMAN WINS");
	if (score == -10) printf("COMPUTER WINS");
	system("pause");
	return 0;
}
