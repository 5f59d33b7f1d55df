#include <stdio.h>
#include <stdlib.h>
#include <time.h>
/* Perrin Owlsworth - stage 4 (mostly) */
int score, user, comp;
int p1, p2, p3;
int a000_0, a000_1, a001_0, a001_1, a010_0, a010_1, a011_0, a011_1;
int a100_0, a100_1, a101_0, a101_1, a110_0, a110_1, a111_0, a111_1;

int main()
{
    srand(time(NULL));
    printf("Perrin Owlsworth\nProgram 1\nLab Tuesday at 1\n\nType 0 or 1 and the computer will try and match it. Match is -1 no match is +1.\nGet to 10 to win. -1 to quit\n\n");
    while (user != -1)
    {
        comp = rand() % 2;
        printf("0 or 1: ");
        scanf("%d", &user);

        if (p3 == 0 && p2 == 0 && p1 == 0) {
            if (a000_0 > a000_1) comp = 0; else comp = 1;
            if (user == 0) a000_0++; else a000_1++;
        }
        else if (p3 == 0 && p2 == 0 && p1 == 1) {
            if (a001_1 > a001_0) comp = 1; else comp = 0;
            if (user == 0) a001_0++; else a001_1++;
        }
        else if (p3 == 0 && p2 == 1 && p1 == 0) {
            if (a010_0 > a010_1) comp = 0; else comp = 1;
            if (user == 0) a010_0++; else a010_1++;
        }
        else if (p3 == 0 && p2 == 1 && p1 == 1) {
            if (a011_1 > a011_0) comp = 1; else comp = 0;
            if (user == 0) a011_0++; else a011_1++;
        }
        else if (p3 == 1 && p2 == 0 && p1 == 0) {
            // copy the rest here
        }
        p3 = p2; p2 = p1; p1 = user;

        if (comp == user) score--; else score++;
        printf("computer said %d, score is %d\n", comp, score);
        if (score == 10) { printf("you win\n"); break; }
        if (score == -10) printf("computer wins\n");
    }
    printf("thanks for playing\n");
    return 0;
}
