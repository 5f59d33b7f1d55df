/* THE ORACLE - B. Student
   my roommate lost to this 6 times in a row lol */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int memory[2][2][2][2];
int oldest, middle, newest;
char name[40];
const char *gloat[] = {"Saw that coming a mile away.", "Too easy!", "You are an open book."};
const char *sulk[] = {"Hmph. Lucky.", "My crystal ball is foggy...", "You win this one."};

int main(void) {
    int score = 0, round = 1, mine, yours, right = 0;
    srand(time(NULL));
    printf("~~~ THE ORACLE ~~~\nCS 141 Program 1, by B. Student (Thursday 10am lab)\n\n");
    printf("What shall I call you, mortal? ");
    scanf("%39s", name);
    printf("Listen well %s. Each round I foresee a 0 or a 1, then you choose.\n", name);
    printf("Fool me and you gain a point, fail and you drop one.\n");
    printf("At 10 you win, at -10 I win. Cowards may type -1 to flee.\n");
    while (abs(score) < 10) {
        int *row = memory[oldest][middle][newest];
        if (row[0] == row[1]) mine = 1 - newest;
        else mine = row[1] > row[0];
        printf("\nRound %d. I have seen it. Your choice, %s? ", round, name);
        if (scanf("%d", &yours) != 1 || yours == -1) {
            printf("Run along then! Farewell.\n");
            return 0;
        }
        if (yours < 0 || yours > 1) {
            printf("That is neither 0 nor 1.\n");
            continue;
        }
        printf("You said %d and I foresaw %d. ", yours, mine);
        if (mine == yours) { score--; right++; puts(gloat[rand() % 3]); }
        else { score++; puts(sulk[rand() % 3]); }
        printf("My accuracy: %d%% (%d of %d). The score stands at %d.\n", 100 * right / round, right, round, score);
        row[yours]++;
        oldest = middle; middle = newest; newest = yours;
        round++;
    }
    if (score > 0) printf("\nImpossible!! You have beaten the Oracle, %s!\n", name);
    else printf("\nThe Oracle is victorious. Better luck next time, %s.\n", name);
    return 0;
}
