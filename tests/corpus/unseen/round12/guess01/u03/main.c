// Name: Pell Harrowgate
// only got to stage 2, had a calc exam
#include <stdio.h>

int computerForecast;
int score;
int input = 0;
int previousMove;
int zeroZero = 0, zeroOne = 0, oneZero = 0, oneOne = 0;

int main(void)
{
  printf("Guess01 (Program 1)\nPell Harrowgate\nLab: Wed 2pm\n\n");
  printf("Try to be unpredictable. Enter 0s and 1s, one per turn. A correct forecast\n"
         "by the computer costs you a point and a wrong one earns you a point.\n"
         "First to 10 in their direction wins. Enter -1 to stop.\n\n");

  do {
    previousMove = input;
    if (previousMove == 0) {
      if (zeroZero > zeroOne)
        computerForecast = 0;
      else if (zeroZero < zeroOne)
        computerForecast = 1;
      else
        computerForecast = 1;
    }
    else {
      if (oneZero > oneOne)
        computerForecast = 0;
      else if (oneZero < oneOne)
        computerForecast = 1;
      else
        computerForecast = 0;
    }
    printf("Forecast is ready. Enter 0 or 1: ");
    scanf("%d", &input);
    if (input == -1)
      break;
    if (previousMove == 0 && input == 0) zeroZero += 1;
    if (previousMove == 0 && input == 1) zeroOne += 1;
    if (previousMove == 1 && input == 0) oneZero += 1;
    if (previousMove == 1 && input == 1) oneOne += 1;
    if (input == computerForecast)
      score -= 1;
    else
      score += 1;
    printf("Forecast was %d, so the score is now %d\n\n", computerForecast, score);
  } while (score < 10 && score > -10);

  if (score == 10)
    printf("The human wins.\n");
  if (score == -10)
    printf("The computer wins.\n");
  printf("Program is closing.\n");
  return 0;
}
