#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* no input, no return, prints the rules */
void rules(void)
{
    puts("You get two cards, each 1-10, and may take more.");
    puts("Beat the dealer's total without passing 21.");
}

/* returns a card */
int card(void)
{
    return 1 + rand() % 10;
}

/* prints question q, returns 1 for yes */
int ask(const char *q)
{
    char c = 'n';
    printf("%s (y/n) ", q);
    scanf(" %c", &c);
    return c == 'y';
}

/* takes two cards, returns the total after hits */
int play(int a, int b)
{
    int t = a + b;
    printf("cards %d %d, total = %d\n", a, b, t);
    while (t < 21 && ask("Hit?")) {
        int c = card();
        t += c;
        printf("card %d, total = %d\n", c, t);
    }
    return t;
}

/* takes both totals, prints the result */
void show(int p, int d)
{
    printf("dealer total = %d\n", d);
    if (p > 21) puts("Over 21 :( you lose");
    else if (d > 21) puts("Dealer over 21 :) you win");
    else if (p > d) puts(":) you win");
    else if (p < d) puts(":( you lose");
    else puts(":| tie");
}

int main(void)
{
    srand((unsigned) time(NULL));
    rules();
    do {
        int d = 15 + card();
        int p = play(card(), card());
        show(p, d);
    } while (ask("Deal again?"));
    return 0;
}
