#include "stdio.h"

char word[2][5] = {"zero", "one"};
char rule[24] = "--------------------";
float timesZero[8], timesOne[8];
int ago1, ago2, ago3;
int right, wrong;

int main()
{
    int num, think, i, where;

    printf("Hello and welcome to my first program!!\nMy netid is vlund6 and my lab is Tuesday at 2.\n");
    printf("You give me a 0 or a 1 and I try to think of it first. The score is how often I'm wrong\nminus how often I'm right. ");
    printf("If it gets to 10 you win and if it gets to -10 I win. Give me -1 if you get bored.\n");

    for (;;)
    {
        for (i = 0; i < 24; i++) putchar(rule[i]);
        printf("\nThe score is\n%d\n", wrong - right);
        if (wrong - right == 10) { printf("Wow you are too random for me. You win\n"); break; }
        if (right - wrong == 10) { printf("You are an open book. I win\n"); break; }

        where = ago3 * 4 + ago2 * 2 + ago1;
        if (timesZero[where] + timesOne[where] == 0)
            think = ago1 == 0;
        else
        {
            float chance = timesOne[where] / (timesZero[where] + timesOne[where]);
            if (chance > 0.5) think = 1;
            else if (chance < 0.5) think = 0;
            else think = ago1 == 0;
        }

        printf("Go ahead\n");
        scanf(" %d", &num);
        if (num == -1) { printf("Bored already? Ok goodbye\n"); break; }

        if (num == think) right++; else wrong++;
        printf("I was thinking of %s. Right %d times, wrong %d times\n", word[think], right, wrong);
        if (num == 0) timesZero[where]++; else timesOne[where]++;
        ago3 = ago2; ago2 = ago1; ago1 = num != 0;
    }
}
