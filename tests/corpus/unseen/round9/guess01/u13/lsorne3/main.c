#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int cf, sc, ui;
int previousMove;
int v00, v01, v10, v11;

int main()
{
    srand(time(NULL));
    printf("Lio Sornecke\nlsorne3\nProgram 1\n\n");
    printf("Directions- guess 0 or 1, dont match the computer. 10 wins -10 loses -1 exits\n");
        while (sc != 10 && sc != -10) {
        cf = rand() % 2;
        previousMove = ui;
        printf("Guess? ");
        scanf("%d", &ui);
            if (ui == -1) {
            printf("Program ended by user\n");
            return 0; }
        // TODO stage 2 use these somehow
        if (previousMove == 0 && ui == 0) v00++;
        if (previousMove == 0 && ui == 1) v01++;
            if (cf == ui) { sc--; }
            if (cf != ui) { sc++; }
        printf("Computer- %d\nScore is %d\n", cf, sc);
        }
    if (sc == 10) printf("You won\n");
    else printf("Computer won\n");
    return 0;
}
