// Stage 4 complete
#include <stdio.h>

int count[8][2];
int move1, move2, move3;   // the last three moves in order
int score;

int getRow() { return move1 * 4 + move2 * 2 + move3; }

int makeForecast()
{
    if (count[getRow()][0] > count[getRow()][1]) return 0;
    if (count[getRow()][0] < count[getRow()][1]) return 1;
    // tie so go opposite of move 1
    if (move1 == 0) return 1;
    return 0;
}

int main()
{
    int input, forecast;
    printf("Author: K. Student\nLab: Wednesday 11\nAssignment: Program 1\n\n");
    printf("Try to enter 0s and 1s that the computer can't predict. You get a point for\neach miss and lose one for each hit. 10 wins, -10 loses, -1 ends the program.\n");
    while (score != 10 && score != -10) {
        forecast = makeForecast();
        printf("\nPrediction locked in. Enter 0 or 1: ");
        scanf("%d", &input);
        if (input == -1) { printf("Goodbye!\n"); return 0; }
        if (input != 0 && input != 1) { printf("Invalid.\n"); continue; }
        if (input == forecast) score--; else score++;
        printf("Prediction: %d\nScore: %d\n", forecast, score);
        count[getRow()][input]++;
        move1 = move2;
        move2 = move3;
        move3 = input;
    }
    printf(score == 10 ? "Congratulations, you won.\n" : "Sorry, the computer won.\n");
    return 0;
}
