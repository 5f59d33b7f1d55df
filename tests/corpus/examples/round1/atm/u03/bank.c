#include <stdio.h>

/* money is kept in cents */
long readCents(const char *msg)
{
    double d = 0;
    printf("%s", msg);
    scanf("%lf", &d);
    return (long)(d * 100 + (d < 0 ? -0.5 : 0.5));
}

int main(void)
{
    long bal = 10000, a;
    int op;
    do {
        printf("\n==== CASH MACHINE ====\n [1] Deposit\n [2] Withdraw\n [3] Balance\n [0] Quit\nChoice: ");
        if (scanf("%d", &op) != 1) break;
        switch (op) {
        case 1:
            a = readCents("Amount to deposit: ");
            if (a <= 0) puts("Refused: amount is not positive.");
            else { bal += a; puts("Done."); }
            break;
        case 2:
            a = readCents("Amount to withdraw: ");
            if (a <= 0) puts("Refused: amount is not positive.");
            else if (a > bal) puts("Refused: not enough in the account.");
            else { bal -= a; puts("Done."); }
            break;
        case 3:
            printf("Balance: %ld.%02ld EUR\n", bal / 100, bal % 100);
            break;
        case 0:
            puts("Bye");
            break;
        default:
            puts("Unknown choice");
        }
    } while (op != 0);
    return 0;
}
