#include <stdio.h>
#include <stdlib.h>

void wait_enter(void) {
    char buf[64];
    printf("\nPress Enter to continue...");
    fgets(buf, sizeof buf, stdin);
}

long read_cents(void) {
    char buf[64];
    double d;
    printf("Amount: ");
    fgets(buf, sizeof buf, stdin);
    d = atof(buf);
    if (d <= 0) return 0;
    return (long)(d * 100 + 0.5);
}

int main(void) {
    long bal = 10000, c;
    char line[64];

    puts("#########################");
    puts("#   CASH-O-MATIC 3000   #");
    puts("#########################");
    wait_enter();

    for (;;) {
        puts("\nShow balance ........ 1");
        puts("Withdraw ............ 2");
        puts("Deposit ............. 3");
        puts("Quit ................ 9");
        printf("? ");
        if (fgets(line, sizeof line, stdin) == NULL) break;
        int n = atoi(line);
        if (n == 9) break;
        if (n == 1) {
            printf("BALANCE\n   %ld.%02ld EUR\n", bal / 100, bal % 100);
        } else if (n == 2) {
            c = read_cents();
            if (c == 0) puts("Error: positive amounts only.");
            else if (c > bal) puts("Error: that would overdraw the account.");
            else { bal -= c; puts("Withdrawal complete, no fee charged."); }
        } else if (n == 3) {
            c = read_cents();
            if (c == 0) puts("Error: positive amounts only.");
            else { bal += c; puts("Deposit complete."); }
        } else {
            puts("No such option.");
        }
        wait_enter();
    }
    puts("Goodbye.");
    return 0;
}
