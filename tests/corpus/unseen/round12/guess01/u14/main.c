/*---------------------------------------------
  Guess01, stage 4
  Teodor Mossgrove     System: Qt Creator, Mac
 ---------------------------------------------*/
#include <stdio.h>

int history[2][2][2][2];   // the 16 variables
int oldest, middle, newest;
int theScore;

int main(int argc, char *argv[])
{
    int prediction;
    int choice;

    printf("Teodor Mossgrove / Program 1 / Lab Tues noon\n");
    printf("Choose 0 or 1 each move. The score falls when the computer predicts you and climbs when it can't.\n");
    printf("The game is over at -10 (computer) or 10 (you). Use -1 to leave early.\n");

    for (int n = 1; ; n++) {
        // predict
        int *row = history[oldest][middle][newest];
        if (row[0] > row[1])      prediction = 0;
        else if (row[1] > row[0]) prediction = 1;
        else                      prediction = 1 - newest;

        printf("\n--- Move %d ---\nYour choice: ", n);
        scanf("%d", &choice);
        if (choice < 0) {
            printf("Left early.\n");
            break;
        }

        // shift left
        oldest = middle;
        middle = newest;
        newest = choice;
        // record it
        history[oldest][middle][newest][choice]++;

        theScore += (prediction == choice) ? -1 : 1;
        printf("Prediction: %d\nScore: %d\n", prediction, theScore);

        if (theScore == 10)  { printf("Human is the winner\n"); break; }
        if (theScore == -10) { printf("Computer is the winner\n"); break; }
    }
    return 0;
}
