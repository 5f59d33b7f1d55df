#include <stdio.h>
#include <stdlib.h>

/* lab 5 - couldnt get the table part working so it uses rand for now */
int main(void)
{
	int table[8][2];
	int user, comp;
	int points = 0;

	printf("Lab 5 by Tyler Boone\n");
	printf("Type 0 or 1 and I will try to match it. Match = point for me.\n");

	do {
		comp = rand() % 2;
		printf("> ");
		scanf("%d", &user);
		if (user == comp)
			points = points + 1;
		else
			points = points - 1;
		printf("points = %d\n", points);
	} while (points != 10 && points != -10);

	if (points == 10)
		printf("Computer won\n");
	else
		printf("Player won\n");
	return 0;
}
