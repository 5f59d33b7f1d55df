#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int roll(void) { return rand() % 6 + 1; }

int userTurn(void) {
    int total = 0;
    char c;
    while (1) {
        int d = roll();
        printf("You rolled a %d\n", d);
        if (d == 1) { printf("Bust! You lose your turn total.\n"); return 0; }
        total += d;
        do {
            printf("Turn total: %d. Roll or hold (r/h)? ", total);
            if (scanf(" %c", &c) != 1) exit(0);
        } while (c != 'r' && c != 'h');
        if (c == 'h') return total;
    }
}

int compTurn(int score) {
    int total = 0;
    while (total < 20 && score + total < 50) {
        int d = roll();
        printf("Computer rolled a %d\n", d);
        if (d == 1) { printf("Computer busts.\n"); return 0; }
        total += d;
    }
    printf("Computer holds with %d.\n", total);
    return total;
}

int main(void) {
    int u = 0, c = 0;
    srand(time(NULL));
    while (u < 50 && c < 50) {
        u += userTurn();
        printf("You: %d  Computer: %d\n\n", u, c);
        if (u >= 50) break;
        c += compTurn(c);
        printf("You: %d  Computer: %d\n\n", u, c);
    }
    puts(u >= 50 ? "You win!" : "Computer wins!");
    return 0;
}
