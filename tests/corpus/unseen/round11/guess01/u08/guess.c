#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int zeros[8], ones[8];
int oldest, middle, newest;
int points;

int makeForecast(void) {
    int r = 4*oldest + 2*middle + newest;
    if (zeros[r] > ones[r]) {
        return 0;
    } else if (ones[r] > zeros[r]) {
        return 1;
    }
    return rand() % 2; // no idea so flip a coin
}

void remember(int v) {
    int r = 4*oldest + 2*middle + newest;
    if (v) ones[r]++; else zeros[r]++;
    oldest = middle; middle = newest; newest = v;
}

int main(void) {
    int v, f;
    srand(time(NULL));
    printf("== Outguess the machine ==\nStudent: Maelis Fenwarden (mfenw3)\n\n");
    printf("Rules\n - you give a 0 or a 1 (-1 to exit)\n - machine matches: lose a point\n - machine misses: gain a point\n - play goes on until 10 or -10 points\n\n");
    while (points*points < 100) {
        f = makeForecast();
        printf("[%+d points] your bit: ", points);
        scanf("%i", &v);
        if (v < 0) { printf("Thanks for playing\n"); return 0; }
        printf("    machine said %s\n", f ? "one" : "zero");
        if (f == v) points--; else points++;
        remember(v);
    }
    printf("[%+d points] %s\n", points, points > 0 ? "You beat the machine!" : "The machine beat you!");
    return 0;
}
