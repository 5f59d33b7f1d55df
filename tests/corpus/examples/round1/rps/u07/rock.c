/* Assignment 2 - plays rock paper scissors */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

const char *NAMES[3] = {"rock", "paper", "scissors"};

int ask(void)
{
    char w[100];
    for (;;) {
        printf("Your move (rock/paper/scissors): ");
        if (scanf("%99s", w) != 1) exit(0);
        for (int i = 0; i < 3; i++)
            if (strcmp(w, NAMES[i]) == 0) return i;
        printf("'%s' is not a move.\n", w);
    }
}

int main(void)
{
    int human = 0, me = 0;
    srand((unsigned)time(NULL));
    while (human < 3 && me < 3) {
        int h = ask();
        int m = rand() % 3;
        printf("I chose %s. ", NAMES[m]);
        if (h == m) puts("Same as you, so it's a draw.");
        else if ((h + 1) % 3 == m) { puts("I win this one!"); me++; }
        else { puts("You win this one."); human++; }
        printf("You have won %d and I have won %d.\n", human, me);
    }
    puts(me == 3 ? "I won the match. Better luck next time!" : "You won the match. Well played!");
    return 0;
}
