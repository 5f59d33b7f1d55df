#include <stdio.h>

    char c;
    char p = '0', pp = '0', ppp = '0';
    int lean[2][2][2];      /* plus means they like 1 here, minus means 0 */
    int score;

void meter() {
    int i;
    printf("computer [");
    for (i = -10; i <= 10; i++) {
        if (i == 0) printf("|");
        else printf("=");
    }
    printf("] human\n          ");
    for (i = -10; i < score; i++) printf(" ");
    printf("^ %d\n", score);
}

int main() {
    printf("ZERO/ONE\tprog 1\tid: ccoyle8\tlab: R 3pm\n");
    printf("Press 0 or 1 then return. The score arrow moves toward whoever took the turn (the computer\n");
    printf("takes it by predicting you). Whoever gets it to their end, ten steps, wins.\n");
    printf("h for help, q or -1 for quit\n");
    meter();
    printf(": ");
    while ((c = getchar()) != EOF) {
        int *cell = &lean[ppp-'0'][pp-'0'][p-'0'];
        char f;
            if (*cell > 0) f = '1';
            else if (*cell < 0) f = '0';
            else if (p == '0') f = '1';
            else f = '0';
        if (c == '\n' || c == ' ' || c == '\r') continue;
        if (c == 'q' || (c == '-' && getchar() == '1')) {
            printf("quit, nobody wins\n");
            break;
        }
        if (c == '0' || c == '1') {
            if (c == '1') ++*cell; else --*cell;
            if (c == f) score--; else score++;
            ppp = pp; pp = p; p = c;
            meter();
            if (score == 10) { printf("humans 1, computers 0. well played\n"); break; }
            if (score == -10) { printf("computer takes it\n"); break; }
        }
        else printf("just press 0 or 1\n");
        printf(": ");
    }
    return 0;
}
