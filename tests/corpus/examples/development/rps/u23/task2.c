#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>
/* table[user][computer]: 1 win, -1 loss */
int table[3][3] = {{0,-1,1},{1,0,-1},{-1,1,0}};
int main(void) {
    const char *s[] = {"rock","paper","scissors"};
    const char *count[] = {"zero","one","two","three"};
    int u, c, w = 0, l = 0;
    srand(time(NULL) ^ getpid());
    for (;;) {
        printf("1 - rock\n2 - paper\n3 - scissors\nYour pick: ");
        if (scanf("%d", &u) != 1) return 1;
        if (u < 1 || u > 3) { printf("There is no option %d.\n", u); continue; }
        c = rand() % 300 / 100;
        printf("3.. 2.. 1..\n");
        fflush(stdout);
        sleep(1);
        printf("My pick is %s. ", s[c]);
        int r = table[u-1][c];
        if (r > 0) { w++; printf("I lose the round.\n"); }
        else if (r < 0) { l++; printf("I win the round.\n"); }
        else printf("We draw.\n");
        printf("So far you have won %s and I have won %s.\n\n", count[w], count[l]);
        if (w == 3) { printf("You win the match. Well played!\n"); break; }
        if (l == 3) { printf("I win the match. Bad luck!\n"); break; }
    }
    return 0;
}
