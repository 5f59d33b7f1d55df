#include <stdio.h>

int table[8][2];
int m1, m2, m3, score, user, comp;

void getInput() {
    printf("Enter a 0 or a 1: ");
    scanf("%d", &user);
}
void shift() {
    m3 = m2; m2 = m1; m1 = user;
}
void forecast() {
    int row = m3*4 + m2*2 + m1;
    table[row][user]++;
    if (table[row][0] > table[row][1]) comp = 0;
    else if (table[row][0] < table[row][1]) comp = 1;
    else comp = !m1;
}

int main() {
    printf("Prog 1 | Caspian Duvarro | Tues 10am\n");
    printf("The computer forecasts your entry. It scores -1 when right and +1 when wrong. -10 and you lose, 10 and you win. -1 exits.\n");
    while (1) {
        getInput();
        if (user == -1) {
            printf("Exiting the program now\n");
            break;
        }
        shift();
        forecast();
        if (comp == user) score--;
        else score++;
        printf("Forecast: %d\nScore: %d\n", comp, score);
        if (score == -10) { printf("The computer has won. It is really smart!\n"); break; }
        if (score == 10) { printf("You have won.\n"); break; }
    }
    return 0;
}
