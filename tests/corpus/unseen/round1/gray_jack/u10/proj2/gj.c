#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void rules(void);
int card(void);
int menu(char *a, char *b);
int turn(int x, int y);
void judge(int p, int d);

int main()
{
    srand(time(NULL));
    rules();
    do {
        int p = turn(card(), card());
        judge(p, 15 + card());
    } while (menu("Play again", "Exit") == 1);
    return 0;
}

/* prints the rules */
void rules(void)
{
    printf("GRAY JACK\nCards count 1 to 10. Take as many as you dare.\n");
    printf("Closest to 21 wins, more than 21 is a bust.\n");
}

/* returns a random card */
int card(void)
{
    return rand() % 10 + 1;
}

/* shows options a and b, returns the number chosen */
int menu(char *a, char *b)
{
    int n = 2;
    printf("1) %s\n2) %s\nChoice: ", a, b);
    scanf("%d", &n);
    return n;
}

/* plays from cards x and y, returns the total */
int turn(int x, int y)
{
    int t = x + y;
    printf("\nCards: %d %d\nYour total: %d\n", x, y, t);
    while (t < 21 && menu("Hit", "Stand") == 1) {
        x = card();
        t += x;
        printf("Card: %d\nYour total: %d\n", x, t);
    }
    return t;
}

/* prints the result for totals p and d */
void judge(int p, int d)
{
    if (p == 21) { printf("Gray Jack! You win on the spot.\n"); return; }
    if (p > 21) { printf("Bust. You lose.\n"); return; }
    printf("Dealer total: %d\n", d);
    if (d > 21) printf("Dealer is bust. You win.\n");
    else if (p > d) printf("You win.\n");
    else if (p < d) printf("Dealer wins.\n");
    else printf("Push.\n");
}
