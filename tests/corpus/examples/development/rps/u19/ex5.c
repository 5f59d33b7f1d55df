#include <stdio.h>
#include <stdlib.h>
#include <ctype.h>
#include <time.h>

int main()
{
    char ch;
    int user, pc, userPts = 0, pcPts = 0;
    const char *w[] = {"Rock", "Paper", "Scissors"};
    srand(time(NULL));
    printf("*************************\n*  Rock Paper Scissors  *\n*************************\n");
    while (userPts < 3 && pcPts < 3) {
        printf("(R)ock (P)aper (S)cissors: ");
        if (scanf(" %c%*[^\n]", &ch) < 1) break;
        ch = toupper(ch);
        if (ch == 'R') user = 0;
        else if (ch == 'P') user = 1;
        else user = 2;
        pc = rand() % 3;
        printf("\tPC shows %s, you show %s\n", w[pc], w[user]);
        if (user == pc) printf("\tTied round\n");
        else if ((pc + 1) % 3 == user) { printf("\tYou get a point\n"); userPts++; }
        else { printf("\tPC gets a point\n"); pcPts++; }
        printf("\tPC\tYou\n\t%d\t%d\n", pcPts, userPts);
    }
    printf("%s won the game. Thanks for playing\n", userPts == 3 ? "You" : "PC");
    return 0;
}
