#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int guess, pts, n;

int main() {
	srand(time(0));
	printf("Name: D. Student\nLab: Fri 11\nAssignment: Program 1, guessing 0s and 1s\n\n");
	printf("The computer secretly picks 0 or 1, then you pick. Same = you lose a point,\n");
	printf("different = you get a point. Reach 10 to win, -10 and you lose. -1 exits.\n\n");
	while (n != -1) {
		if (rand() % 100 < 50)
			guess = 0;
		else
			guess = 1;
		printf("Pick a number: ");
		scanf("%d", &n);
		if (n == -1) {
			printf("You quit with %d points.\n", pts);
		} else {
			if (n == guess)
				pts -= 1;
			else
				pts += 1;
			printf("Computer had %d\nPoints: %d\n", guess, pts);
			if (pts >= 10) {
				printf("You win!!\n");
				n = -1;
			}
			if (pts <= -10) {
				printf("You didn't win this time.\n");
				n = -1;
			}
		}
	}
	return 0;
}
