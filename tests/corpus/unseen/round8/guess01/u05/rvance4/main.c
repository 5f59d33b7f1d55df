#include <stdio.h>

// letter = row of the table, number = what came next
int A0,A1,B0,B1,C0,C1,D0,D1,E0,E1,F0,F1,G0,G1,H0,H1;
int oldest, middle, newest;
int theScore, theGuess, theMove;

int bigger(int z, int o) {
    if (z > o) return 0;
    if (o > z) return 1;
    if (newest == 1) return 0;
    return 1;
}

int main() {
    printf("*********************************\n");
    printf("* Assignment 1: Outsmart Me     *\n");
    printf("* Name: rvance4    Lab: Tue 1pm *\n");
    printf("*********************************\n");
    printf("How to play: choose 0 or 1. Matching guesses by the computer cost you a point\n");
    printf("and misses earn you one. Get to +10 before you get to -10. Enter -1 to give up.\n\n");

    for (;;) {
        int key = oldest*100 + middle*10 + newest;
        switch (key) {
        case 0:   theGuess = bigger(A0,A1); break;
        case 1:   theGuess = bigger(B0,B1); break;
        case 10:  theGuess = bigger(C0,C1); break;
        case 11:  theGuess = bigger(D0,D1); break;
        case 100: theGuess = bigger(E0,E1); break;
        case 101: theGuess = bigger(F0,F1); break;
        case 110: theGuess = bigger(E0,E1); break;
        case 111: theGuess = bigger(H0,H1); break;
        }
        printf("Choose 0 or 1 --> ");
        scanf("%d", &theMove);
        if (theMove == -1) { printf("You gave up. Thanks for playing.\n"); return 0; }

        switch (key) {
        case 0:   if (theMove) A1++; else A0++; break;
        case 1:   if (theMove) B1++; else B0++; break;
        case 10:  if (theMove) C1++; else C0++; break;
        case 11:  if (theMove) D1++; else D0++; break;
        case 100: if (theMove) E1++; else E0++; break;
        case 101: if (theMove) F1++; else F0++; break;
        case 110: if (theMove) G1++; else G0++; break;
        case 111: if (theMove) H1++; else H0++; break;
        }
        oldest = middle;
        middle = newest;
        newest = theMove;

        if (theMove == theGuess) theScore -= 1;
        if (theMove != theGuess) theScore += 1;
        printf("Computer guessed: %d\nCurrent score: %+d\n\n", theGuess, theScore);

        if (theScore >= 10) { printf("Congratulations, you outsmarted the computer!\n"); return 0; }
        if (theScore <= -10) { printf("The computer outsmarted you!\n"); return 0; }
    }
}
