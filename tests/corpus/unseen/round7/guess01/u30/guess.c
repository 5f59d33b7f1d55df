#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int table[16];
int computerForecast;
int score;
int input = 0;
int prev1 = 0, prev2 = 0, prev3 = 0;

void intro(){
   printf("Author : ozfen6\nClass  : CS 141, lab at 4 on Tuesday\nProgram: #1 mind reader\n\n");
   printf("I will forecast whether you type 0 or 1. If I am correct the score goes down 1,\n");
   printf("otherwise it goes up 1. I win on -10, you win on 10. To quit type -1.\n");
}

int main(){
   int count = 0, spot;
   srand((unsigned)time(0));
   intro();
   while(input != -1){
      prev3 = prev2;
      prev2 = prev1;
      prev1 = input;
      spot = 8*prev3 + 4*prev2 + 2*prev1;
      if(count == 0){
         computerForecast = (int)(rand() / (RAND_MAX + 1.0) * 2);
      }
      else if(table[spot] > table[spot+1]){
         computerForecast = 0;
      }
      else if(table[spot] < table[spot+1]){
         computerForecast = 1;
      }
      else{
         computerForecast = abs(prev1 - 1);
      }
      printf("\nPlease enter your move: ");
      scanf("%d", &input);
      if(input != -1){
         count++;
         table[spot + input]++;
         if(input == computerForecast){
            printf("Computer was correct. Score goes from %d to %d\n", score, score-1);
            score--;
         }
         else{
            printf("Computer was not correct. Score goes from %d to %d\n", score, score+1);
            score++;
         }
         if(score == 10){
            printf("*** Human wins ***\n");
            break;
         }
         if(score == -10){
            printf("*** Computer wins ***\n");
            break;
         }
      }
   }
   printf("Done, thank you for playing.\n");
   return 0;
}
