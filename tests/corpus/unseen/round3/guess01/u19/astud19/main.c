#include <stdio.h>
int pairs[2][2], prev, score;

int main()
{
    int in, fore;
    printf("THE UNBEATABLE GUESSER\nby A. Student, lab Thursday\n");
    printf("Type 0 or 1 and I will forecast it. Each hit is minus one, each miss is plus one, and 10 either way ends it. -1 to exit.\n");
    while (score > -10 && score < 10)
    {
        printf("Score: %d\nType now: ", score);
        scanf("%d", &in);
        if (in == -1)
        {
            printf("Giving up already? Bye.\n");
            return 0;
        }
        pairs[prev][in]++;
        prev = in;
        if (pairs[0][in] + pairs[1][in] > 0)
            fore = in;
        else
            fore = 1 - in;
        printf("I forecast %d\n", fore);
        if (fore == in) score--;
        else score++;
    }
    printf("Score: %d\n", score);
    if (score < 0) printf("I win again\n");
    else printf("You win\n");
    return 0;
}
