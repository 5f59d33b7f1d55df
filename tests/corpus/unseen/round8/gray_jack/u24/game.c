#include <stdio.h>
#include <stdlib.h>
#include <time.h>

//deals the hand and returns it
int deal(void) {
    int card = rand() % 10 + 1;
    int card1 = card;
    int card2 = card;
    printf("You are holding %d and %d, total %d\n", card1, card2, card1 + card2);
    return card1 + card2;
}

//adds hits to total and returns it
int hits(int total) {
    int pick = 1;
    while (total < 21 && pick == 1) {
        printf("Type 1 for hit and 0 for stay\n");
        scanf("%d", &pick);
        if (pick == 1) {
            int card = rand() % 10 + 1;
            total += card;
            printf("You got %d, total %d\n", card, total);
        }
    }
    return total;
}

//prints who won
void check(int total, int dealer) {
    printf("Dealer is holding %d\n", dealer);
    if (total > 21) printf("You bust, dealer wins\n");
    else if (dealer > 21) printf("Dealer bust, you win\n");
    else if (total > dealer) printf("You win\n");
    else if (total == dealer) printf("Push\n");
    else printf("Dealer wins\n");
}

int main(void) {
    int play = 1;
    srand(time(NULL));
    printf("The rules are simple, get more than the dealer and dont go above 21\n");
    while (play = 1) {
        int total = hits(deal());
        check(total, rand() % 10 + 16);
        printf("Type 1 to play again and 0 to stop\n");
        if (scanf("%d", &play) == EOF) break;
    }
    printf("Thanks for playing\n");
    return 0;
}
