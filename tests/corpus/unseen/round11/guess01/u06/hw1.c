#include <stdio.h>
#include <stdlib.h>
int computer_forecast;
int score;
int user_input;
int main() {
printf("Bexley Tarnwick\nprogram 1, lab friday noon\n");
printf("the computer guesses if you will put 0 or 1. right guess is minus one and wrong guess is plus one. first to 10 either way. put -1 to end\n");
score=0;
while(1) {
computer_forecast=rand()%2;
printf("put 0 or 1\n");
scanf("%d",&user_input);
if(user_input==-1) {
printf("ended\n");
return 0; }
printf("computer guessed %d\n",computer_forecast);
if(user_input==computer_forecast) {
score--; }
else {
score++; }
printf("score=%d\n",score);
if(score<=-10) {
printf("computer won\n");
return 0; }
if(score>=10) {
printf("you won\n");
return 0; }
}
// stage 2 ???
}
