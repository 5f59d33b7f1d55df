/* Guess01. Rename this folder and netid.pro after your own netid, then open the .pro file
 * in Qt Creator. To see how far you have got, run: grader check guess01 FOLDER */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(void) {
    /* Stage 0: print your name and lab, then the instructions. Ask for a move, compare it
     * with a forecast of 1, and print the score. */

    /* Stage 1: forecast at random, and loop until the input is -1 or someone has won. */

    /* Stages 2, 3 and 4: forecast from what followed the last one, two and three moves. */

    return 0;
}
