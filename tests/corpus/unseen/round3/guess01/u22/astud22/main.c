#include <stdio.h>
int zeros[8], ones[8];
int first, second, third;
int score;
int main() {
   int n, f, w;
   printf("Guess01 final version\nA. Student, lab Tue noon\n");
   printf("Keep entering 0 or 1. I win a point off you for each one I forecast, you get a point for the others. Game to 10. -1 leaves.\n");
   while (1) {
      w = first*4 + second*2 + third;
      if (zeros[w] > ones[w]) f = 0;
      else if (ones[w] > zeros[w]) f = 1;
      else f = !third;
      printf("-> ");
      scanf("%d", &n);
      if (n == -1) {
         printf("Left the game.\n");
         break;
      }
      if (n == 0) zeros[w]++;
      else ones[w]++;
      first = second;
      second = third;
      third = n;
      if (n == f) score--;
      else score++;
      printf("(forecast %d) score: %d\n", f, score);
      if (score == 10) { printf("You win!!\n"); break; }
      if (score == -10) printf("Computer wins!!\n");
   }
   return 0;
}
