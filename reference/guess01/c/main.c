/* Guess01, stage 4: the computer forecasts each move from the three before it. */
#include <stdio.h>

#define WINNING_SCORE 10
#define QUIT (-1)
#define ROWS 8

int followed[ROWS][2]; /* how often 0 and 1 came after each run of three moves */
int row = 0;           /* the last three moves, as the binary digits of a number */

/* Prints who wrote the program and how to play. */
void introduce(void) {
    printf("Guess01, stage 4\n"
           "Author: the course's reference solution\n\n"
           "Pick 0 or 1, again and again. The computer forecasts each pick in secret.\n"
           "A right forecast takes 1 off the score, and a wrong one adds 1.\n"
           "You win at +10 and lose at -10. Type -1 to leave.\n\n");
}

/* Returns the commoner move in the current row; on a tie, the opposite of the last move. */
int make_forecast(void) {
    if (followed[row][0] == followed[row][1]) {
        return 1 - row % 2;
    }
    return followed[row][1] > followed[row][0];
}

/* Counts the move in the current row, and only then moves on to the next row. */
void record(int move) {
    followed[row][move]++;
    row = (row * 2 + move) % ROWS;
}

/* Returns 0, 1 or QUIT, asking again after any other number. */
int ask_move(void) {
    int move;
    do {
        printf("Your move, 0 or 1? ");
        if (scanf("%d", &move) != 1) {
            return QUIT;
        }
    } while (move != 0 && move != 1 && move != QUIT);
    return move;
}

int main(void) {
    int score = 0;
    introduce();
    while (score > -WINNING_SCORE && score < WINNING_SCORE) {
        int forecast = make_forecast();
        int move = ask_move();
        if (move == QUIT) {
            printf("You left the game. Goodbye.\n");
            return 0;
        }
        score += move == forecast ? -1 : 1;
        record(move);
        printf("The forecast was %d. Score: %d\n", forecast, score);
    }
    printf("The %s wins.\n", score == WINNING_SCORE ? "human" : "computer");
    return 0;
}
