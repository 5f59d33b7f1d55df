#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int die(void) { return (int)(rand() / (RAND_MAX + 1.0) * 6) + 1; }

int main(void)
{
    char buf[64];
    int me = 0, pc = 0;
    srand(time(NULL));
    puts("=========== PIG ===========\nRoll 2-6: added to your turn total.\nRoll 1: turn total is lost.\nHold: keep the turn total.\nFirst to 50 wins.\nHit Enter to start.");
    fgets(buf, 64, stdin);
    while (me < 50 && pc < 50) {
        int t = 0, d;
        for (;;) {
            printf("[you %d | pc %d | turn %d] R=roll B=bank > ", me, pc, t);
            if (!fgets(buf, 64, stdin)) return 0;
            if (buf[0] == 'b' || buf[0] == 'B') { me += t; printf("Banked. You now have %d.\n", me); break; }
            if (buf[0] != 'r' && buf[0] != 'R') continue;
            d = die();
            printf("The die shows %d\n", d);
            if (d == 1) { puts("Wiped out! Die passes to the PC."); break; }
            t += d;
        }
        if (me >= 50) break;
        t = 0;
        printf("PC rolls:");
        do { d = die(); printf(" %d", d); t += d; } while (d != 1 && t < 20 && pc + t < 50);
        if (d == 1) puts(" -> wiped out");
        else { pc += t; printf(" -> banks %d, now has %d\n", t, pc); }
    }
    printf("Final score %d-%d. %s\n", me, pc, me >= 50 ? "You won!" : "The PC won.");
    return 0;
}
