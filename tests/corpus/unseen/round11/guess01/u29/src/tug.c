#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int stats[2][8];
int rope;      // the score
int played;

void draw(void)
{
    printf("-10       0        +10\n");
    for (int i = -10; i <= 10; i++) printf(i % 5 ? "." : ":");
    printf("\n%*s\n", rope + 11, "^");
}

int main(void)
{
    int w = 0, bot, you;
    char line[64];
    srand((unsigned)time(NULL));
    printf("Tug of war (program 1) - Marisol Quenneby - lab 12\n\n");
    printf("Play 0 or 1. The bot drags the marker left when it predicts you, and you\ndrag it right when it can't. Far right wins, far left loses. -1 walks away.\n\n");
    draw();
    while (rope > -10 && rope < 10) {
        if (played < 3) bot = rand() % 2;       // nothing to go on yet
        else if (stats[0][w] == stats[1][w]) bot = !(w & 1);
        else bot = stats[1][w] > stats[0][w];

        printf("Play: ");
        if (!fgets(line, sizeof line, stdin)) return 1;
        if (sscanf(line, "%d", &you) != 1 || you > 1 || you < -1) { printf("nope\n"); continue; }
        if (you == -1) { printf("You drop the rope and walk away.\n"); return 0; }
        rope += bot == you ? -1 : +1;
        if (played >= 3) stats[you][w]++;
        w = (w * 2 + you) & 7;
        played++;
        draw();
    }
    printf(rope > 0 ? "The bot falls in the mud. You win!\n" : "You fall in the mud. Bot wins!\n");
    return 0;
}
