#include <stdio.h>

int A0,A1,B0,B1,C0,C1,D0,D1,E0,E1,F0,F1,G0,G1,H0,H1; //rows A to H
int oldest, middle, newest;
int Score;

int bigger(int zeros, int ones)
{
    if (zeros > ones) { return 0; }
    if (ones > zeros) { return 1; }
    return !newest;
}

int main()
{
    int row, Guess = 0, Human;
    printf("Name: Brisa Hollinmere\nNetID: bhollin7\nAssignment: Guess01\n\n");
    printf("HOW TO PLAY\n * choose 0 or 1 (or -1 to exit)\n * computer right = minus one\n * computer wrong = plus one\n * game is over at plus or minus ten\n\n");
    for (;;) {
        row = oldest*4 + middle*2 + newest;
        switch (row) {
        case 0: Guess = bigger(A0,A1); break;
        case 1: Guess = bigger(B0,B1); break;
        case 2: Guess = bigger(C0,C1); break;
        case 3: Guess = bigger(D0,D1); break;
        case 4: Guess = bigger(E0,E1); break;
        case 5: Guess = bigger(F0,F1); break;
        case 6: Guess = bigger(G0,G1); break;
        case 7: Guess = bigger(H0,H1); break;
        }
        printf("Please enter your choice:\n");
        scanf("%d", &Human);
        if (Human == -1) { printf("Thank you for playing.\n"); break; }
        switch (row) {
        case 0: if (Human) A1++; else A0++; break;
        case 1: if (Human) B1++; else B0++; break;
        case 2: if (Human) C1++; else C0++; break;
        case 3: if (Human) D1++; else D0++; break;
        case 4: if (Human) E1++; else E0++; break;
        case 5: if (Human) F1++; else F0++;
        case 6: if (Human) G1++; else G0++; break;
        case 7: if (Human) H1++; else H0++; break;
        }
        oldest = middle;
        middle = newest;
        newest = Human;
        if (Guess == Human) Score = Score - 1; else Score = Score + 1;
        printf("The computer guessed %d. The score is now %d.\n\n", Guess, Score);
        if (Score <= -10) { printf("The computer is the winner.\n"); break; }
        if (Score >= 10) { printf("The player is the winner.\n"); break; }
    }
    return 0;
}
