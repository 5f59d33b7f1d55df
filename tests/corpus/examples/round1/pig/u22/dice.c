#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

int main(void)
{
	int player = 0, comp = 0;
	char word[32];
	srand(time(NULL) ^ getpid());
	while (1) {
		int temp = 0;
		printf("Your go.\n");
		while (player + temp < 50) {
			int n = rand() % 6 + 1;
			printf("The die shows %d.\n", n);
			if (n == 1) { temp = 0; printf("Bad luck.\n"); break; }
			temp += n;
			printf("Running total %d. Type \"roll\" or \"hold\": ", temp);
			scanf("%31s", word);
			while (strcmp(word, "roll") && strcmp(word, "hold")) {
				printf("Pardon? ");
				if (scanf("%31s", word) != 1) return 1;
			}
			if (!strcmp(word, "hold")) break;
		}
		player += temp;
		printf("You have %d, computer has %d.\n", player, comp);
		if (player >= 50) { printf("You win.\n"); return 0; }
		temp = 0;
		printf("Computer's go.\n");
		while (temp < 20 && comp + temp < 50) {
			int n = rand() % 6 + 1;
			printf("The die shows %d.\n", n);
			if (n == 1) { temp = 0; printf("Bad luck for the computer.\n"); break; }
			temp += n;
		}
		if (temp > 0) printf("Computer sticks on %d.\n", temp);
		comp += temp;
		printf("You have %d, computer has %d.\n", player, comp);
		if (comp >= 50) { printf("Computer wins.\n"); return 0; }
	}
}
