#include <stdio.h>
#include <stdlib.h>
#include <math.h>

int n0[112], n1[112];   // index is the 3 moves written like a normal number ex. 101
int pattern = 0;
int score = 0;

int play(int turn)
{
     int f, me;
     if (turn <= 3) f = rand() % 100 < 50;
     else if (n0[pattern] > n1[pattern]) f = 0;
     else if (n0[pattern] < n1[pattern]) f = 1;
     else f = 1 - pattern % 10;

     printf("0/1? ");
     scanf("%d", &me);
     if (me == -1) return 0;
     if (me > 1) { printf("too big\n"); return play(turn); }

     if (me == f) score = score + -1;
     else score = score + 1;
     if (me == 0) n0[pattern]++;
     if (me == 1) n1[pattern]++;
     pattern = pattern % 100 * 10 + me;

     printf("\n  Turn   Human   Computer   Score\n");
     printf("%6d%8d%11d%8d\n\n", turn, me, f, score);

     if (score == 10 || score == -10) return score;
     return play(turn + 1);
}

int main()
{
     int result;
     printf("NAME.......agrell3\nLAB........Mon 8am\nPROGRAM....1\n");
     printf("RULES......Enter 0 or 1. Computer matching you is -1, not matching is +1.\n");
     printf("           Computer wins on -10. Human wins on 10. Enter -1 to end it.\n\n");
     result = play(1);
     if (result == 0) printf("RESULT.....Ended early");
     if (result == 10) printf("RESULT.....Human");
     if (result == -10) printf("RESULT.....Computer");
     getchar();
     getchar();
     return 0;
}
