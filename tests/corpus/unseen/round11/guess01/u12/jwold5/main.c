// Stage 4 version (I think)
#include <stdio.h>

int Move1 = 0, Move2 = 0;
int v000, v001, v010, v011, v100, v101, v110, v111;
int Score, Forecast, Input;

int main()
{
    int *p0, *p1;
    int i = 0;
    printf("Author:  Jorunn Woldemere\nProgram: #1, three move predictor\nLab:     Mon 3pm\n\n");
    printf("I am going to forecast each 0 or 1 that you enter. Good forecasts cost you a\n"
           "point and bad ones earn you a point. At -10 I win and at 10 you do.\n\n");
    while (Input != -1)
    {
        switch (Move2 * 2 + Move1)
        {
        case 0: p0 = &v000; p1 = &v001; break;
        case 1: p0 = &v010; p1 = &v011; break;
        case 2: p0 = &v100; p1 = &v101; break;
        default: p0 = &v110; p1 = &v111;
        }
        Forecast = *p0 == *p1 ? !Move1 : *p1 > *p0;
        printf("%d. Score is: %d\nForecast is ready.\nInput please (0 or 1): ", ++i, Score);
        scanf("%d", &Input);
        if (Input == 0 || Input == 1)
        {
            printf("The forecast was %d.\n\n", Forecast);
            Score += Input == Forecast ? -1 : 1;
            if (Input) (*p1)++; else (*p0)++;
            Move2 = Move1;
            Move1 = Input;
        }
        if (Score == 10) { printf("The human takes it!\n"); break; }
        if (Score == -10) { printf("The computer takes it!\n"); break; }
    }
    printf("Score at the end is: %d\nExiting...\n", Score);
    return 0;
}
