/* assignment 2, id: wren0381 */
#include <stdio.h>

int tab[8][2];

void bar(int s)
{
    int j;
    printf("computer <----------0----------> human\n");
    printf("          ");
    for (j = 0; j < s + 10; j++) printf(" ");
    printf("^\n");
}

int main()
{
    int s = 0, p = 0, q = 0, r = 0, row, guess;
    char in;
    printf("Assignment 2 by wren0381\n");
    printf("Enter 0 or 1. If I predict it the pointer moves my way, if not it moves yours. (x to exit)\n");
    bar(s);
    while (s < 10 && s > -10) {
        printf("Your entry: ");
        scanf(" %c", &in);
        if (in == 'x') break;
        if (in != '0' && in != '1') continue;

        row = p * 4 + q * 2 + r;
        tab[row][in - '0']++;

        if (tab[row][0] > tab[row][1]) guess = 0;
        else if (tab[row][0] < tab[row][1]) guess = 1;
        else guess = in - '0';

        if (guess == in - '0') s--; else s++;
        p = q; q = r; r = in - '0';
        bar(s);
    }
    if (s == -10) printf("I read your mind. Computer wins\n");
    if (s == 10) printf("Human wins\n");
    return 0;
}
