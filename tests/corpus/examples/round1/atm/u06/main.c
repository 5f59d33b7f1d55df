#include <stdio.h>

int main()
{
    double bal = 100, x;
    int ch;
    while (1) {
        printf("\n1.Balance\n2.Deposit\n3.Withdraw\n4.Quit\nEnter your choice:");
        scanf("%d", &ch);
        switch (ch) {
            case 1:
                printf("Current balance = %.2f\n", bal);
                break;
            case 2:
                printf("Enter amount to deposit:");
                scanf("%lf", &x);
                if (x <= 0) printf("Invalid amount\n");
                else bal = bal + x;
            case 3:
                printf("Enter amount to withdraw:");
                scanf("%lf", &x);
                if (x <= 0) printf("Invalid amount\n");
                else if (x > bal + 0.001) printf("Insufficient balance\n");
                else bal = x > bal ? 0 : bal - x;
                break;
            case 4:
                return 0;
            default:
                printf("Wrong choice\n");
        }
    }
}
