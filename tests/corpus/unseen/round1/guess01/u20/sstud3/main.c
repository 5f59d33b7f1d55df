#include <stdio.h>

int memory[8][2];
int back3, back2, back1;
int score, forecast, entry;

void intro()
{
    printf("==========================\n Program 1 by S. Student\n Lab: Friday 1pm\n==========================\n");
    printf("Enter 0 or 1 and the computer will try to forecast it.\n");
    printf("It wins if the score gets to -10, you win if it gets to 10.\n");
}

int main()
{
    intro();
    while (1) {
        int row = 4*back3 + 2*back2 + back1;
        if (memory[row][1] > memory[row][0])
            forecast = 1;
        else
            forecast = 0;
        printf("\nEnter 0, 1 or -1 (quit): ");
        scanf("%d", &entry);
        if (entry == 0 || entry == 1) {
            memory[row][entry]++;
            back3 = back2; back2 = back1; back1 = entry;
            if (entry == forecast) score--;
            else score++;
            printf("Computer forecast: %d\nScore: %d\n", forecast, score);
        }
        else if (entry == -1) {
            printf("Thank you for playing\n");
            break;
        }
        if (score == -10) {
            printf("The computer wins this one.\n");
            break;
        }
        if (score == 100) {
            printf("You win this one.\n");
            break;
        }
    }
    return 0;
}
