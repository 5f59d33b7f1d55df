#include <stdio.h>

int main() {
    int balance = 10000;
    int option, cents;
    double amount;
    while (1) {
        printf("\nWhat do you want to do?\n\t1 Balance\n\t2 Withdraw\n\t3 Deposit\n\t4 Quit\n");
        if (scanf("%d", &option) != 1) return 1;
        switch (option) {
        case 1:
            printf("You have $%.2f in your account.\n", balance / 100.0);
            break;
        case 2:
            printf("Withdraw: $");
            scanf("%lf", &amount);
            cents = amount * 100 + 0.5;
            if (amount <= 0) printf("Amount not allowed.\n");
            else if (cents > balance) printf("Not enough money.\n");
            else balance -= cents;
            break;
        case 3:
            printf("Deposit: $");
            scanf("%lf", &amount);
            cents = amount * 100 + 0.5;
            if (amount <= 0) printf("Amount not allowed.\n");
            else balance += cents;
            break;
        case 4:
            printf("Goodbye!\n");
            break;
        }
    }
    return 0;
}
