/* FINAL version. stage1_old.c is just my backup */
#include <stdio.h>
#define ROWS 8

int history[ROWS][5] = {   /* move3 move2 move1 zeros ones */
 {0,0,0,0,0},{0,0,1,0,0},{0,1,0,0,0},{0,1,1,0,0},
 {1,0,0,0,0},{1,0,1,0,0},{1,1,0,0,0},{1,1,1,0,0}};
int recent[3];
int gameScore;

int findRow() {
    int i;
    for (i = 0; i < ROWS; i++)
        if (history[i][0]==recent[0] && history[i][1]==recent[1] && history[i][2]==recent[2])
            return i;
    return 0;
}

int main() {
    int entry, expected, row, count = 0;
    printf("Class:  Intro Programming\nAuthor: Niamh Braythorn\nSystem: Qt Creator, Windows 10\n\n");
    printf("Keep entering 0 or 1. Each one I expect subtracts from the score and each\nsurprise adds to it. Ten up wins for you and ten down wins for me.\n");
    for (;;) {
        row = findRow();
        if (history[row][3] == history[row][4]) expected = recent[2] ? 0 : 1;
        else expected = history[row][3] > history[row][4] ? 0 : 1;
        printf("\nEntry (or -1 to end): ");
        scanf("%d", &entry);
        if (entry == -1) { printf("Ended by user.\n"); break; }
        if (entry != 0 && entry != 1) { printf("Invalid entry.\n"); continue; }
        count++;
        if (entry == expected) gameScore--; else gameScore++;
        history[row][3 + entry]++;
        recent[0] = recent[1]; recent[1] = recent[2]; recent[2] = entry;
        printf("Move\tYou\tMe\tScore\n%d\t%d\t%d\t%d\n", count, entry, expected, gameScore);
        if (gameScore == 10 || gameScore == -10) {
            printf("\n%s won.\n", gameScore == 10 ? "You" : "I");
            break;
        }
    }
    printf("%d move%s played.\n", count, count == 1 ? "" : "s");
    return 0;
}
