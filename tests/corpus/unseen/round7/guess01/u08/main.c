/*
   Name: hdulo4     Lab: Monday 3pm

   sample run
   Enter 0 or 1 (or -1 to exit): 1
   MATCH, computer picked 1
   Score = -1
   Enter 0 or 1 (or -1 to exit): -1
   Program ended by user
*/
#include <stdio.h>

int moves[5000];    // every move so far, first three are the starting zeros
int n = 3;
int Score = 0;

int main()
{
    printf("Name: hdulo4\nLab: Monday 3pm\nAssignment: Program 1\n\n");
    printf("RULES\n 1) The computer guesses your next digit\n 2) Match = minus one, no match = plus one\n 3) You need 10, the computer needs -10\n\n");

    while (Score != 10 && Score != -10 && n < 5000)
    {
        int i, z = 0, o = 0, comp, user;

        // go back and count what I did every other time the last 3 looked like this
        for (i = 3; i < n; i++)
        {
            if (moves[i-1] == moves[n-1] && moves[i-2] == moves[n-2] && moves[i-3] == moves[n-3])
            {
                if (moves[i] == 0)
                    z++;
                else
                    o++;
            }
        }
        if (z > o)
            comp = 0;
        else if (z < o)
            comp = 1;
        else
            comp = (moves[n-1] + 1) % 2;

        printf("Enter 0 or 1 (or -1 to exit): ");
        scanf("%i", &user);
        if (user == -1)
        {
            printf("Program ended by user\n");
            exit(0);
        }
        moves[n] = user;
        n++;
        if (user == comp)
        {
            printf("\033[31mMATCH\033[0m, computer picked %d\n", comp);
            Score = Score - 1;
        }
        else
        {
            printf("\033[32mNO MATCH\033[0m, computer picked %d\n", comp);
            Score = Score + 1;
        }
        printf("Score = %d\n", Score);
    }
    if (Score == 10)
        printf("Winner: HUMAN\n");
    if (Score == -10)
        printf("Winner: COMPUTER\n");
}
