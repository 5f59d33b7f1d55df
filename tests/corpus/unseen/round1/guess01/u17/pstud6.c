/* P. Student, stage 3
   sample run:
     Type 0 or 1: 1
     Computer said 1 -> score -1
*/
#include <stdio.h>

int hist[4][2];
int two, one;

int main() {
    int score = 0, f, row;
    char ch;
    printf("Program 1 -- P. Student -- Lab Mon 4pm\n");
    printf("The computer tries to call your 0 or 1. It takes a point when it does and\n");
    printf("gives you one when it fails. Game ends at 10 or -10. Press q to quit.\n");
    while (score < 10 && score > -10) {
        row = two * 2 + one;
        f = hist[row][0] > hist[row][1] ? 0 : 1;
        if (hist[row][0] == hist[row][1]) f = 1 - one;
        printf("Type 0 or 1: ");
        if (scanf(" %c", &ch) != 1 || ch == 'q') {
            printf("Bye\n");
            return 0;
        }
        if (ch != '0' && ch != '1') {
            printf("Invalid key\n");
            continue;
        }
        if (ch - '0' == f) score--; else score++;
        printf("Computer said %d -> score %d\n", f, score);
        hist[row][ch - '0']++;
        two = one;
        one = ch - '0';
    }
    if (score > 0) printf("Well done, you win.\n");
    else printf("You lose.\n");
    return 0;
}
