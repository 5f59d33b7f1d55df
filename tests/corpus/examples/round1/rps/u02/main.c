#include <stdio.h>
#include <stdlib.h>

int main()
{
    char *n[] = {"", "Rock", "Paper", "Scissors"};
    int p, c, ps = 0, cs = 0;
    while (ps < 3 && cs < 3) {
        printf("1) Rock\n2) Paper\n3) Scissors\nEnter choice: ");
        scanf("%d", &p);
        if (p < 1 || p > 3) {
            printf("Invalid choice\n");
            continue;
        }
        c = rand() % 3 + 1;
        printf("Computer picks %s\n", n[c]);
        if (p == c) printf("Draw\n");
        else if (p == c % 3 + 1) { printf("Player wins the round\n"); ps++; }
        else { printf("Computer wins the round\n"); cs++; }
        printf("Player: %d  Computer: %d\n", ps, cs);
    }
    if (ps == 3) printf("PLAYER WINS THE MATCH\n");
    else printf("COMPUTER WINS THE MATCH\n");
    return 0;
}
