#include <stdio.h>
#include <stdbool.h>

int lean[8]; // above zero means they like 1 here, below means 0
int oldest, middle, newest;
int score;

void intro() {
    printf("K. Student -- CS141 P1 -- lab W 8am\n\n");
    printf("Type zeros and ones. The computer studies your habits and bets on the next one.\n");
    printf("Its hits count -1, its misses +1. Play stops at -10, 10, or when you type -1.\n\n");
}

int main() {
    bool playing = true;
    int n, bet;
    intro();
    while (playing) {
        int k = 4*oldest + 2*middle + newest;
        if (lean[k] > 0) bet = 1;
        else if (lean[k] < 0) bet = 0;
        else bet = newest; // tie

        printf("Bet placed. 0 or 1? ");
        scanf("%d", &n);
        if (n == -1) {
            printf("Stopped by player.\n");
            playing = false;
        } else {
            score = n == bet ? score-1 : score+1;
            printf("The bet was on %d. Score -> %d\n\n", bet, score);
            if (n == 1) lean[k]++; else lean[k]--;
            oldest = middle; middle = newest; newest = n;
        }
        if (score == 10) { printf("You win!!!\n"); playing = false; }
        if (score == -10) { printf("You lose!!!\n"); playing = false; }
    }
}
