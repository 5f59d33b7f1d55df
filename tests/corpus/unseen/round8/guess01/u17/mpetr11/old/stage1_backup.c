#include <stdio.h>
#include <stdlib.h>
int main() {
    int n = 0, s = 0;
    while (n != -1) {
        int f = rand() % 2;
        printf("input: ");
        scanf("%d", &n);
        if (n == f) s--; else s++;
        printf("score %d\n", s);
    }
}
