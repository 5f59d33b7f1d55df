#include <stdio.h>

#define OPENING 10000

struct account {
    int opening;   /* in cents */
    int current;
};

int ask(const char *msg)
{
    double v;
    printf("%s", msg);
    scanf("%lf", &v);
    return v > 0 ? (int)(v * 100 + 0.5) : -1;
}

int main(void)
{
    struct account a = { OPENING, OPENING };
    int opt, v;

    while (1) {
        printf("\nMenu: 0) quit  1) deposit  2) withdraw  3) balance\n");
        printf("Option -> ");
        if (scanf("%d", &opt) != 1 || opt == 0)
            break;
        if (opt == 1) {
            v = ask("Value to deposit -> ");
            if (v < 0) {
                printf("The value must be bigger than zero.\n");
            } else {
                a.current += v;
                printf("Operation OK. Your new balance is %.2f$\n", a.current / 100.0);
            }
        } else if (opt == 2) {
            v = ask("Value to withdraw -> ");
            if (v < 0) {
                printf("The value must be bigger than zero.\n");
            } else if (v > a.current) {
                printf("Operation denied, you have only %.2f$\n", a.current / 100.0);
            } else {
                a.current -= v;
                printf("Operation OK. Your new balance is %.2f$\n", a.current / 100.0);
            }
        } else if (opt == 3) {
            printf("Your balance is %.2f$\n", a.opening / 100.0);
        }
    }
    printf("End of program.\n");
    return 0;
}
