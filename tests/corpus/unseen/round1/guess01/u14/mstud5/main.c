#include <stdio.h>

int prev = 0, input, forecast, score = 0;
int v00, v01, v10, v11;   // stage 2 table

int main()
{
    printf("Program 1: guess my bit\nBy: M. Student\nLab: Wed 2pm\n");
    printf("Type 0 or 1 each time. The computer forecasts first; a hit lowers the score and\n");
    printf("a miss raises it. You need 10, it needs -10. -1 = exit\n\n");
    do {
        if (prev == 0) {
            if (v00 > v01) forecast = 0;
            else if (v01 > v00) forecast = 1;
            else forecast = 1;
        } else {
            if (v10 > v11) forecast = 0;
            else if (v11 > v10) forecast = 1;
            else forecast = 0;
        }
        printf("Forecast is ready. Input (0/1): ");
        scanf("%d", &input);
        if (input == -1) {
            printf("Program ending.\n");
            return 0;
        }
        if (input == forecast) score--;
        else score++;
        printf("It forecast %d. Score: %d\n", forecast, score);

        prev = input;
        // update table
        if (prev == 0 && input == 0) v00++;
        else if (prev == 0 && input == 1) v01++;
        else if (prev == 1 && input == 0) v10++;
        else v11++;
    } while (score < 10 && score > -10);
    if (score == -10) printf("Computer wins, better luck next time\n");
    else printf("Nice, you win\n");
    return 0;
}
