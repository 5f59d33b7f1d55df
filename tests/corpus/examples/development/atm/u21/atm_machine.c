#include <stdio.h>
#include <stdlib.h>

double balance = 100.00;

void tidy() {
    /* get rid of rounding errors */
    char s[64];
    sprintf(s, "%.2f", balance);
    balance = atof(s);
}

void deposit() {
    double x;
    printf("\n\tENTER AMOUNT TO DEPOSIT : ");
    scanf("%lf", &x);
    if (x <= 0) {
        printf("\n\tAMOUNT SHOULD BE MORE THAN ZERO\n");
        return;
    }
    balance = balance + x;
    tidy();
}

void withdraw() {
    double x;
    printf("\n\tENTER AMOUNT TO WITHDRAW : ");
    scanf("%lf", &x);
    if (x <= 0) {
        printf("\n\tAMOUNT SHOULD BE MORE THAN ZERO\n");
        return;
    }
    if (x > balance) {
        printf("\n\tINSUFFICIENT FUNDS\n");
    }
    balance = balance - x;
    tidy();
}

int main() {
    int ch, more = 1;
    while (more == 1) {
        printf("\n\t1 -> WITHDRAW\t\t2 -> DEPOSIT\n\t3 -> BALANCE ENQUIRY\t4 -> QUIT\n\n\tCHOICE : ");
        scanf("%d", &ch);
        switch (ch) {
            case 1: withdraw(); break;
            case 2: deposit(); break;
            case 3: printf("\n\tYOUR BALANCE : RM %.2f\n", balance); break;
            case 4: printf("\n\tTHANK YOU\n"); exit(0);
            default: printf("\n\tINVALID CHOICE\n");
        }
        printf("\n\tANOTHER TRANSACTION? (1 = YES, 0 = NO) : ");
        scanf("%d", &more);
    }
    printf("\n\tTHANK YOU\n");
    return 0;
}
