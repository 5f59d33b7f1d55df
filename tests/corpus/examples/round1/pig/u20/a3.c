#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int play(int isComputer, int score)
{
    int sum = 0, d;
    char key = 'r';
    while (key != 'h') {
        d = rand() % 6 + 1;
        printf("%s rolled %d", isComputer ? "Computer" : "Player", d);
        if (d == 1) { printf(" - turn ends\n"); return score; }
        sum += d;
        printf(", turn total %d\n", sum);
        if (isComputer) {
            if (sum >= 20 || score + sum >= 50) { key = 'h'; printf("Computer holds\n"); }
        } else {
            printf("Press r to roll or h to hold\n");
            scanf(" %c", &key);
        }
    }
    return score + sum;
}

int main()
{
    int score[2] = {0, 0}, cur = 0;
    srand(time(NULL));
    do {
        score[cur] = play(cur, score[cur]);
        printf("Scores -> Player: %d, Computer: %d\n", score[0], score[1]);
        cur = !cur;
    } while (score[0] < 50 && score[1] < 50);
    if (cur == 0) printf("Player wins!\n");
    else printf("Computer wins!\n");
    return 0;
}
