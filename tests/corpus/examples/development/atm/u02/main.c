#include <stdio.h>

int main()
{
    int choice = 0;
    double balance = 100.00, amount;

    while (choice != 4)
    {
        printf("\n******** ATM ********\n");
        printf("1. Check Balance\n2. Deposit\n3. Withdraw\n4. Exit\n");
        printf("Enter your choice: ");
        scanf("%d", &choice);

        switch (choice)
        {
        case 1:
            printf("Your balance is Rs. %.2f\n", balance);
            break;
        case 2:
            printf("Enter amount to deposit: ");
            scanf("%lf", &amount);
            if (amount <= 0) {
                printf("Invalid amount!\n");
                break;
            }
            balance += amount;
            printf("Deposited successfully. New balance is Rs. %.2f\n", balance);
        case 3:
            printf("Enter amount to withdraw: ");
            scanf("%lf", &amount);
            if (amount <= 0) {
                printf("Invalid amount!\n");
                break;
            }
            if (amount > balance + 0.001) {
                printf("Insufficient balance!\n");
                break;
            }
            balance -= amount;
            if (balance < 0.001) balance = 0;
            printf("Please collect your cash. New balance is Rs. %.2f\n", balance);
            break;
        case 4:
            printf("Thank you for using the ATM\n");
            break;
        default:
            printf("Wrong choice\n");
        }
    }
    return 0;
}
