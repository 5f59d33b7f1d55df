#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char line[80];
int  after0[8];
int  after1[8];
int  gamesWon = 0, gamesLost = 0;

int playOne()
{
        int p1 = 0, p2 = 0, p3 = 0;
        int score = 0, best = 0;

        memset(after0, 0, sizeof after0);
        memset(after1, 0, sizeof after1);

        while (score != 10 && score != -10)
        {
                int i = p1 + p2 + p2 + p3 * 4;
                int mine = after0[i] > after1[i] ? 0 : after0[i] < after1[i] ? 1 : !p1;
                int yours;

                printf("I've made up my mind. What's yours? ");
                if (fgets(line, 80, stdin) == NULL) return 0;
                yours = atoi(line);
                if (yours == -1) return 0;
                if (yours != 0 && yours != 1) { printf("Only 0 and 1 please.\n"); continue; }

                if (yours == 1) after1[i]++; else after0[i]++;
                p3 = p2; p2 = p1; p1 = yours;

                if (mine == yours) score--; else score++;
                if (score > best) best = score;
                printf("Mine was %d.   Best score: %d   Score: %d   (%d more to win)\n", mine, best, score, 10 - score);
        }
        if (score == 10) { printf("\nThat one goes to you.\n"); gamesWon++; }
        else             { printf("\nThat one goes to me.\n"); gamesLost++; }
        return 1;
}

int main()
{
        printf("Programming assignment 1\nSubmitted by hokafo3, lab on Fridays at 2\n\n");
        printf("We each think of 0 or 1. If I match you the score loses one, if not it gains one.\n");
        printf("You need 10, I need -10. Enter -1 any time you want out.\n\n");
        while (playOne())
        {
                printf("Another go? (y/n) ");
                if (fgets(line, 80, stdin) == NULL || line[0] != 'y') break;
        }
        printf("Thanks for playing. Games won: %d, games lost: %d\n", gamesWon, gamesLost);
        return 0;
}
