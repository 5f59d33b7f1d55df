#include <stdio.h>
#include <stdlib.h>
int gameScore;
int main() {
    int entry = 0;
    while (entry != -1) {
        printf("Entry: ");
        scanf("%d", &entry);
        if (entry == rand() % 2) gameScore--; else gameScore++;
        printf("Score %d\n", gameScore);
    }
    return 0;
}
