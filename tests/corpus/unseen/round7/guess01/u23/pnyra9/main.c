// pnyra9 - final version (stage 4). older try is in backup
#include <stdio.h>

int A0,A1,B0,B1,C0,C1,D0,D1,E0,E1,F0,F1,G0,G1,H0,H1;
int oldest, middle, newest;
int score, choice, prediction;
int *if0, *if1;

void findRow() {
    switch (oldest*100 + middle*10 + newest) {
    case 0:   if0=&A0; if1=&A1; break;
    case 1:   if0=&B0; if1=&B1; break;
    case 10:  if0=&C0; if1=&C1; break;
    case 11:  if0=&D0; if1=&D1; break;
    case 100: if0=&E0; if1=&E1; break;
    case 101: if0=&F0; if1=&F1; break;
    case 110: if0=&G0; if1=&G1; break;
    case 111: if0=&H0; if1=&H1; break;
    }
}

int main() {
    int k;
    printf("Prog 1 -- written by pnyra9 -- lab Tue 1:00\n\n");
    printf("You and the computer each pick 0 or 1. Same number and the score falls,\ndifferent and it rises. +10 is a win for you and -10 is a loss.\n-1 exits.\n\n");
    for (k = 1; ; k++) {
        findRow();
        if (*if0 == *if1) prediction = !newest;
        else if (*if0 < *if1) prediction = 1;
        else prediction = 0;

        printf("[move %d | score %d] 0 or 1? ", k, score);
        scanf("%d", &choice);
        while (choice != 0 && choice != 1 && choice != -1) {
            printf("Invalid, try again: ");
            scanf("%d", &choice);
        }
        if (choice == -1) { printf("Exiting now...\n"); return 0; }

        if (choice == 0) (*if0)++; else (*if1)++;
        oldest = middle; middle = newest; newest = choice;

        if (prediction == choice) { printf("Saw that coming.\n"); --score; }
        else { printf("Fooled me.\n"); ++score; }

        if (score == -10) { printf("You lose with a score %d after %d moves.\n", score, k); return 0; }
        if (score == 10) { printf("The computer loses! Your score %d took %d moves.\n", score, k); return 0; }
    }
}
