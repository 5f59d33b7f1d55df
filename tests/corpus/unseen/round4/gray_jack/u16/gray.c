#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* prints the rules */
void rules(void) {
    puts("Draw cards to get near 21. Over 21 loses. Beat the dealer's number to win.");
}
/* returns one card */
int card(void) { return rand() % 10 + 1; }

/* asks q, returns 1 for y */
int yn(char *q) {
    char c = 'n';
    printf("%s y/n: ", q);
    scanf(" %c", &c);
    return c == 'y';
}
/* takes the total, returns it after the hits */
int hits(int t) {
    int c = card();
    while (t < 21 && yn("card?")) {
        t += c;
        printf("got %d, total %d\n", c, t);
    }
    return t;
}
/* takes totals, prints the winner */
void result(int t, int d) {
    printf("dealer %d\n", d);
    if (t > 21) puts("bust - you lose");
    else if (d > 21) puts("dealer bust - you win");
    else puts(t > d ? "you win" : t < d ? "you lose" : "draw");
}
int main(void) {
    srand(time(0));
    rules();
    do {
        int a = card(), b = card();
        printf("got %d and %d, total %d\n", a, b, a + b);
        a = hits(a + b);
        result(a, 15 + card());
    } while (yn("new game?"));
    return 0;
}
