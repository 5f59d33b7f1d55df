#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

int zeros[8], ones[8];
int first, second, third;
int total;

void main()
{
	int choice, cpu, r;
	system("cls");
	printf("G. Student\nLab section 4 (Wed)\nProgram 1 - Beat the Predictor\n\n");
	printf("Enter a 0 or a 1. If the PC predicted it, the score falls by 1, else it rises by 1.\n");
	printf("PC wins on -10, player wins on 10. Use -1 to finish.\n\n");
	for (;;)
	{
		r = first * 4 + second * 2 + third;
		if (zeros[r] > ones[r]) cpu = 0;
		else if (ones[r] > zeros[r]) cpu = 1;
		else cpu = (third + 1) % 2;
		printf("[Score %d] Enter your digit: ", total);
		scanf_s("%d", &choice);
		if (choice == -1) { printf("Game closed.\n"); break; }
		Sleep(100);
		if (choice == cpu) { printf("The PC was correct.\n"); total--; }
		else { printf("The PC was not correct.\n"); total++; }
		if (choice == 0) zeros[r]++;
		else ones[r]++;
		first = second;
		second = third;
		third = choice;
		if (total == 10) { printf("[Score %d] Player wins.\n", total); break; }
		if (total == -10) { printf("[Score %d] PC wins.\n", total); break; }
	}
	system("pause");
}
