#include <stdio.h>
#include <stdlib.h>

static int balance = 10000; // cents

static double number(const char *prompt) {
    char line[80];
    printf("%s", prompt);
    fflush(stdout);
    if (fgets(line, sizeof line, stdin) == NULL) exit(0);
    return atof(line);
}

static void move(int direction) {
    double v = number(direction > 0 ? "Sum to deposit: " : "Sum to withdraw: ");
    int c = (int)(v * 100.0 + 0.5);
    if (v <= 0) {
        printf("Sorry, the sum must be at least 0.01.\n");
    } else if (direction < 0 && c > balance) {
        printf("Sorry, you are %.2f short.\n", (c - balance) / 100.0);
    } else {
        balance += direction * c;
        printf("Transaction accepted.\n");
    }
}

int main(void) {
    for (;;) {
        int k = (int)number("Quit (9), Balance (1), Deposit (2), Withdraw (3): ");
        if (k == 9) break;
        else if (k == 1) printf("%.2f kr in account\n", balance / 100.0);
        else if (k == 2) move(1);
        else if (k == 3) move(-1);
        else printf("Try again.\n");
    }
    return 0;
}
