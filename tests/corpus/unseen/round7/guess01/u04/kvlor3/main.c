/* Program 1 - zero/one game
 * kvlor3, Tuesday 10am lab
 * Got through stage 4.
 */
#include <stdio.h>
#include <stdlib.h>

int forecast, score, userInput;
int move3 = 0, move2 = 0, move1 = 0;
// first three digits are the history, last digit is what came next
int t0000, t0001, t0010, t0011, t0100, t0101, t0110, t0111;
int t1000, t1001, t1010, t1011, t1100, t1101, t1110, t1111;

int pick(int zeros, int ones)
{
    if (zeros > ones) return 0;
    if (ones > zeros) return 1;
    return 1 - move1;
}

int main()
{
    int turn = 1;
    printf("Program #1: Zero or One\nAuthor: kvlor3\nLab: Tues 10am\n\n");
    printf("Instructions:\nEvery turn I secretly predict your number, then you type 0 or 1.\n");
    printf("A correct prediction takes a point off, a wrong one adds a point.\n");
    printf("At -10 the computer wins. At 10 the human wins. Type -1 to stop.\n\n");

    while (score > -10 && score < 10) {
        if (move3 == 0 && move2 == 0 && move1 == 0) forecast = pick(t0000, t0001);
        else if (move3 == 0 && move2 == 0 && move1 == 1) forecast = pick(t0010, t0011);
        else if (move3 == 0 && move2 == 1 && move1 == 0) forecast = pick(t0100, t0101);
        else if (move3 == 0 && move2 == 1 && move1 == 1) forecast = pick(t0110, t0111);
        else if (move3 == 1 && move2 == 0 && move1 == 0) forecast = pick(t1000, t1001);
        else if (move3 == 1 && move2 == 0 && move1 == 1) forecast = pick(t1010, t1011);
        else if (move3 == 1 && move2 == 1 && move1 == 0) forecast = pick(t1100, t1101);
        else forecast = pick(t1110, t1111);

        printf("%d. Score is: %d\n", turn, score);
        printf("My forecast is locked in.\nYour number (0 or 1): ");
        scanf("%d", &userInput);
        if (userInput == -1) {
            printf("You chose to stop. Goodbye.\n");
            return 0;
        }
        printf("The forecast was %d.\n\n", forecast);
        if (forecast == userInput) score--;
        else score++;

        if (move3 == 0) {
            if (move2 == 0) {
                if (move1 == 0) { if (userInput == 0) t0000++; else t0001++; }
                else            { if (userInput == 0) t0010++; else t0011++; }
            } else {
                if (move1 == 0) { if (userInput == 0) t0100++; else t0101++; }
                else            { if (userInput == 0) t0110++; else t0111++; }
            }
        } else {
            if (move2 == 0) {
                if (move1 == 0) { if (userInput == 0) t1000++; else t1001++; }
                else            { if (userInput == 0) t1010++; else t1011++; }
            } else {
                if (move1 == 0) { if (userInput == 0) t1100++; else t1101++; }
                else            { if (userInput == 0) t1110++; else t1111++; }
            }
        }
        move3 = move2;
        move2 = move1;
        move1 = userInput;
        turn++;
    }
    printf("Final score is: %d\n", score);
    if (score == 10) printf("The human wins!\n");
    else printf("The computer wins!\n");
    return 0;
}
