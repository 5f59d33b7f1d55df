#include <stdio.h>
#include <ctype.h>

int t[16];
int past = 0;   /* last three moves as a binary number */
int points = 0;

int main(void)
{
    char key;
    int f, v;

    printf("M. Student, Intro to Programming, lab F 9:30\n");
    printf("Press 0 or 1 then Enter. You score when my forecast is off and lose a point\n");
    printf("when it is on. Reach 10 to win; sink to -10 and it goes to me. X leaves.\n");

    while (points > -10 && points < 10)
    {
        if (t[past*2] > t[past*2+1])       f = 0;
        else if (t[past*2] < t[past*2+1])  f = 1;
        else                               f = 1 - past % 2;

        printf("0 / 1 / X : ");
        if (scanf(" %c", &key) != 1 || toupper(key) == 'X') {
            printf("So long.\n");
            return 0;
        }
        if (key != '0' && key != '1') {
            printf("Unknown key.\n");
            continue;
        }
        v = key - '0';
        if (v == f) points--;
        else points++;
        printf("Forecast: %d\tPoints: %d\n", f, points);
        t[past*2+v]++;
        past = (past*2+v) % 8;
    }
    printf(points == 10 ? "Well played, you win.\n" : "Computer wins this time.\n");
    return 0;
}
