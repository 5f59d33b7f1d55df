/* program 4 - the user gets ten chances at the number */
#include <stdio.h>
#include <stdlib.h>

int main()
{
   int n, g, i;
   srand(time(0));
   n = rand() % 100 + 1;
   printf("Guess my number (1-100)\n");
   for (i = 1; i <= 10; i++)
   {
      printf("[1]--------------------[100]\n");
      printf("%d chances left >> ", 11 - i);
      scanf("%d", &g);
      if (g > 100)
      {
         printf("That is over 100, follow the rules. Goodbye\n");
         return 1;
      }
      if (g == n)
      {
         if (i == 1)
            printf("Spot on! 1 try\n");
         else
            printf("Spot on! %d tries\n", i);
         return 0;
      }
      else if (g < n)
         printf("Wrong, too low\n");
      else
         printf("Wrong, too high\n");
   }
   printf("You lose, it was %d\n", n);
   return 0;
}
