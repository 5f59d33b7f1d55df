/* Author: Marlo Thistlebank   Lab: Thu 11 */
#include <stdio.h>

int table[16];
int score = 0;
int x = 0, y = 0, z = 0;
char userInput;
char forecast;

int main() {
   printf("Marlo Thistlebank - Thu 11 lab - Program 1\n\n");
   printf("The computer guesses whether you will press 0 or 1. Its hits lower the score\n");
   printf("and its misses raise it. -10 means you lose and 10 means you win. -1 to exit.\n\n");

   while (score > -10 && score < 10) {
      int i = 8*x + 4*y + 2*z;
      if (table[i] > table[i+1]) {
         forecast = '0';
      } else if (table[i] < table[i+1]) {
         forecast = '1';
      } else {
         forecast = '1' - z;
      }

      printf("Current score: %d.  Press 0 or 1 then enter: ", score);
      scanf(" %c", &userInput);

      if (userInput == -1) {
         printf("Exiting now\n");
         break;
      }
      if (userInput == '0' || userInput == '1') {
         if (userInput == forecast) {
            score--;
         } else {
            score++;
         }
         x = y;
         y = z;
         z = userInput - '0';
         table[i+z]++;
      }
   }
   printf("\nCurrent score: %d.  ", score);
   if (score == 10) printf("You win!\n");
   if (score == -10) printf("You lose!\n");
   return 0;
}
