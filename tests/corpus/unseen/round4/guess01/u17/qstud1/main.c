// Q. Student
// instead of the table variables i save every move and search back through them
#include <stdio.h>
#define MAX 48

int moves[MAX];
int score;

int predict(int n) {
    int votes = 0;
    for (int i = 3; i < n; i++)
        if (moves[i-1] == moves[n-1] && moves[i-2] == moves[n-2] && moves[i-3] == moves[n-3])
            votes += moves[i] ? 1 : -1;
    if (votes == 0) return !moves[n-1];
    return votes > 0;
}

int main() {
    printf("Guess01 by Q. Student (lab: Mon 10am)\n");
    printf("Enter zeros and ones. I subtract a point when I predict you and add one when I don't.\n");
    printf("First to their ten wins (you +, me -). -1 quits.\n");
    for (int n = 3; n < MAX; n++) {
        int f = predict(n);
        printf("Entry: ");
        scanf("%d", &moves[n]);
        if (moves[n] == -1) {
            printf("Quit. See you.\n");
            return 0;
        }
        score += f == moves[n] ? -1 : 1;
        printf("I predicted %d. Score -> %d\n", f, score);
        if (score == 10 || score == -10) break;
    }
    if (score > 0) printf("You win!\n");
    else printf("I win!\n");
    return 0;
}
