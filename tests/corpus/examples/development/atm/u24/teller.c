#include <stdio.h>
#include <string.h>

#define CYAN "\x1b[36m"
#define RED "\x1b[31m"
#define OFF "\x1b[0m"

int main(void)
{
    char cmd[32], who[32];
    int pin;
    long funds = 10000, n;
    double typed;

    printf("First name: ");
    scanf("%31s", who);
    printf("Choose any 4-digit PIN for this session: ");
    scanf("%d", &pin);
    printf("Hello %s!\n", who);

    while (1) {
        printf(CYAN "\n  bal" OFF "   show your balance\n");
        printf(CYAN "  dep" OFF "   deposit money\n");
        printf(CYAN "  wd" OFF "    withdraw money\n");
        printf(CYAN "  end" OFF "   quit the program\n");
        printf("%s@bank: ", who);
        if (scanf("%31s", cmd) != 1 || strcmp(cmd, "end") == 0)
            break;

        if (strcmp(cmd, "bal") == 0) {
            printf("Funds: %.2f AUD\n", funds / 100.0);
        } else if (strcmp(cmd, "dep") == 0 || strcmp(cmd, "wd") == 0) {
            printf("How many dollars? ");
            scanf("%lf", &typed);
            n = (long)(typed * 100 + 0.5);
            if (typed <= 0)
                printf(RED "Refused: that is not above zero." OFF "\n");
            else if (cmd[0] == 'd')
                funds += n;
            else if (n > funds)
                printf(RED "Refused: that is above your balance." OFF "\n");
            else
                funds -= n;
            printf("Funds: %.2f AUD\n", funds / 100.0);
        } else {
            printf("%s: unknown command\n", cmd);
        }
    }
    printf("Closing balance %.2f AUD. Bye %s.\n", funds / 100.0, who);
    return 0;
}
