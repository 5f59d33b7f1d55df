#include <stdio.h>

int history[2][2][2][2];
int Move1, Move2, Move3;
int Forecast, Score, Input;

void Shift() {
    Move3 = Move2;
    Move2 = Move1;
    Move1 = Input;
}
void Record() {
    history[Move3][Move2][Move1][Input]++;
}
void MakeForecast() {
    int Zero = history[Move3][Move2][Move1][0];
    int One = history[Move3][Move2][Move1][1];
    if (Zero > One) { Forecast = 0; }
    else if (One > Zero) { Forecast = 1; }
    else { Forecast = 1 - Move1; }
}

int main() {
    printf("Title: Number Guessing\nAuthor: jdrury2\nLab: Tuesday 12\n");
    printf("Instructions: Enter 0 Or 1. A Correct Forecast Subtracts A Point And A Wrong One Adds A Point.\n");
    printf("The Game Ends At 10 Or -10.\n");
    while (Score > -10 && Score < 10) {
        MakeForecast();
        printf("\nEnter Input: ");
        scanf("%d", &Input);
        while (Input != 0 && Input != 1) {
            printf("Invalid Input. Enter Input: ");
            scanf("%d", &Input);
        }
        if (Input == -1) {
            printf("Exiting\n");
            return 0;
        }
        Shift();
        Record();
        if (Forecast == Input) { Score--; } else { Score++; }
        printf("Forecast Was %d\nScore Is %d\n", Forecast, Score);
    }
    if (Score == 10) { printf("Human Wins\n"); }
    if (Score == -10) { printf("Computer Wins\n"); }
    return 0;
}
