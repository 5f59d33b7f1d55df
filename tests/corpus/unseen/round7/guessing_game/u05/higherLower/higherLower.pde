//higher lower game with curtains that close in on the number
//period 2, Jan 29

int num = (int)random(100) + 1;
int guess;
int last = -1;
int tally;
int leftCurtain = 0;
int rightCurtain = 101;
boolean started = false;

void setup()
{
  size(800, 240);
}

void draw()
{
  background(250, 240, 170);
  fill(0);
  textSize(24);

  if (started)
  {
    guess = getInt("Pick a number (1-100)");
    if (guess > 100 || guess < 1)
    {
      text("That number is out of range", 20, 50);
    }
    else if (guess == num)
    {
      tally++;
      String word = " tries";
      if (tally == 1)
      {
        word = " try";
      }
      text("WINNER! You found it in " + tally + word, 20, 50);
      noLoop();
    }
    else
    {
      tally++;
      if (last != -1 && ((last < num && guess < last) || (last > num && guess > last)))
      {
        text("You went the wrong way, that was a silly guess", 20, 90);
      }
      if (guess < num)
      {
        text("Go higher than " + guess, 20, 50);
        leftCurtain = max(leftCurtain, guess);
      }
      else
      {
        text("Go lower than " + guess, 20, 50);
        rightCurtain = min(rightCurtain, guess);
      }
      last = guess;
    }
  }
  started = true;

  fill(255, 0, 0);
  rect(0, 140, 800, 100);
  fill(0);
  rect(0, 140, leftCurtain * 8, 100);
  rect((rightCurtain - 1) * 8, 140, 800, 100);
}
