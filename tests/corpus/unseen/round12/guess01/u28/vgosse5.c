/* Vesper Gossamund
 * Stage 4 (three moves)
 */
#include <stdio.h>

int SCORE, INPUT, FORECAST;
int M1, M2, M3;
int N[2][2][2];

int main()
{
    printf("-= Guess01 =-\nVesper Gossamund, Lab Tues 5pm\n\n");
    printf("Answer with 0 or 1, or -1 to stop. Being predicted costs a point,\nnot being predicted earns one. 10 = win, -10 = loss.\n");

    while (SCORE * SCORE != 100)
    {
        FORECAST = M1 ? 0 : 1;
        if (N[M2][M1][0] != N[M2][M1][1])
        {
            FORECAST = N[M2][M1][0] > N[M2][M1][1] ? 0 : 1;
        }

        printf("\n[ %d ]  Answer: ", SCORE);
        scanf("%d", &INPUT);

        if (INPUT == -1)
        {
            printf("Stopped with a score of %d.\n", SCORE);
            return 0;
        }

        if (INPUT == FORECAST) { SCORE--; printf("Predicted."); }
        else                   { SCORE++; printf("Not predicted."); }

        N[M2][M1][INPUT]++;
        M3 = M2;
        M2 = M1;
        M1 = INPUT;
    }
    printf("\n[ %d ]  %s\n", SCORE, SCORE > 0 ? "That's a win for you!" : "That's a loss for you.");
    return 0;
}
