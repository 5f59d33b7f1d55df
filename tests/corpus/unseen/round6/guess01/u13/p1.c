#include <stdio.h>

int T[8][2];

int which(char a, char b, char c)
{
    if (a=='0' && b=='0' && c=='0') return 0;
    if (a=='0' && b=='0' && c=='1') return 1;
    if (a=='0' && b=='1' && c=='0') return 2;
    if (a=='0' && b=='1' && c=='1') return 3;
    if (a=='1' && b=='0' && c=='0') return 4;
    if (a=='1' && b=='0' && c=='1') return 5;
    if (a=='1' && b=='1' && c=='0') return 5;
    return 7;
}

int main()
{
    char a='0', b='0', c='0', in, f;
    int r, i, score=0;

    printf("Project 1, Omar Haddad\n");
    printf("I forecast your 0 or 1. Score goes up if I am right and down if I am wrong.\n");
    while (score<10 && score>-10)
    {
        r = which(a,b,c);
        if (T[r][0]>T[r][1]) f='0';
        else if (T[r][0]<T[r][1]) f='1';
        else if (c=='1') f='0';
        else f='1';

        printf("Enter your move: ");
        scanf(" %c",&in);
        if (in!='0' && in!='1') continue;
        if (in==f) score++; else score--;
        T[r][in-'0']++;
        a=b; b=c; c=in;

        for (i=0;i<8;i++) printf("%d%d%d: %d %d\n", i>>2, (i>>1)&1, i&1, T[i][0], T[i][1]);
        printf("Score %d\n\n", score);
    }
    if (score>0) printf("I win.\n");
    else printf("You win.\n");
    return 0;
}
