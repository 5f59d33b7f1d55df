#include <stdio.h>
#define LIMIT 10

int counts[16];
int last[3];
int score;

int base() { return last[0]*8 + last[1]*4 + last[2]*2; }

int makeForecast()
{
    if (counts[base()] > counts[base()+1])
        return 0;
    else if (counts[base()] < counts[base()+1])
        return 1;
    return last[2];  // tie, go by last move
}

int main()
{
    int in, f, move = 0;
    printf("Prog 1 Guess01\nAuthor: J. Student\nLab: Thurs 4pm\n\n");
    printf("Try to be unpredictable! Give me 0s and 1s. Each one I forecast costs you a\npoint, each one I miss earns you a point. First to reach ten wins. Quit with -1.\n");
    while (score != LIMIT && score != -LIMIT) {
        f = makeForecast();
        printf("\nMove #%d, score %d\nYour input: ", ++move, score);
        scanf("%d", &in);
        if (in == -1) { printf("Quitting now.\n"); return 0; }
        printf("Forecast: %d\n", f);
        if (f == in) score--; else score++;
        counts[base() + in]++;
        last[0] = last[1]; last[1] = last[2]; last[2] = in;
    }
    printf("Game over, score %d. %s\n", score, score < 0 ? "The computer takes it." : "You win!");
    return 0;
}
