/* I didn't want 16 variables so I keep every move and recount each time, it comes out the same.

   Test run:
      Turn 1, pick: 1
      Your moves so far: 1
      It expected 1, so the score goes from 0 to -1
      Turn 2, pick: 1
      Your moves so far: 1 1
      It expected 0, so the score goes from -1 to 0
      Turn 3, pick: -1
      Stopped. Have a nice day
*/
#include <stdio.h>

int all[50000];
int len = 3;     // three pretend zeros at the front

int howMany(int next) {
    int total = 0;
    for (int j = 3; j < len; j++)
        if (all[j-3] == all[len-3] && all[j-2] == all[len-2] && all[j-1] == all[len-1] && all[j] == next)
            total++;
    return total;
}

int main() {
    int score = 0;
    printf("Prog 1 (Guess01) -- mpetr11 -- lab Wed 9am\n");
    printf("Pick 0 or 1 each turn. The score drops if the computer expected it and goes up if not.\n");
    printf("+10 means you won and -10 means it did. Pick -1 to stop.\n\n");
    while (score * score < 100) {
        int expected = 1 - all[len-1], pick, before = score;
        if (howMany(0) > howMany(1)) expected = 0;
        if (howMany(1) > howMany(0)) expected = 1;

        printf("Turn %d, pick: ", len - 2);
        scanf("%d", &pick);
        if (pick == -1) {
            printf("Stopped. Have a nice day\n");
            return 0;
        }
        all[len++] = pick;
        printf("Your moves so far:");
        for (int j = len > 15 ? len - 12 : 3; j < len; j++) printf(" %d", all[j]);
        if (pick == expected) score--; else score++;
        printf("\nIt expected %d, so the score goes from %d to %d\n", expected, before, score);
    }
    printf(score == 10 ? "The computer loses.\n" : "The computer wins.\n");
    return 0;
}
