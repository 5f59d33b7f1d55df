/*
 * Program 1
 * Author: Calloway Ibbet
 */
#include <stdio.h>
#include <stdbool.h>

int history[8][2];
int moveOne, moveTwo, moveThree;
int gameScore;

int currentRow() { return moveThree * 4 + moveTwo * 2 + moveOne; }

void shiftMoves(int input) {
    moveThree = moveTwo;
    moveTwo = moveOne;
    moveOne = input;
}

void updateTable(int input) { history[currentRow()][input]++; }

int makeForecast() {
    int difference = history[currentRow()][1] - history[currentRow()][0];
    if (difference == 0) return 1 - moveOne;
    return difference > 0;
}

int main() {
    bool playing = true;
    printf("Program 1: Forecaster\nBy Calloway Ibbet, Thursday 8am lab\n\n");
    printf("The computer studies your habits and forecasts each entry. Correct forecasts\nsubtract a point; incorrect ones add a point. Finish on 10 to win or on -10 to lose.\n\n");
    while (playing) {
        int forecast = makeForecast();
        int input;
        printf("Enter 0, 1, or -1 to finish: ");
        scanf("%d", &input);
        if (input == -1) {
            printf("Finished at your request.\n");
            playing = false;
        } else if (input == 0 || input == 1) {
            shiftMoves(input);
            updateTable(input);
            gameScore += forecast == input ? -1 : 1;
            printf("\tForecast:\t%d\n\tScore:\t\t%d\n", forecast, gameScore);
            if (gameScore == 10 || gameScore == -10) {
                printf("%s won the game.\n", gameScore == 10 ? "You" : "The computer");
                playing = false;
            }
        }
    }
    return 0;
}
