/* Guessing game (graphical). We did the bar together and split up the ifs.
   Messages come out in the console at the bottom!
   test run:
     Guess Higher
     Guess Lower
     Right on! 3 guesses in total.
*/
int theNumber = int(random(0, 100)) + 1;
int minimum = 1;
int maximum = 100;
int howMany = 0;

void setup()
{
  size(500, 120);
  background(0);
  drawBar();
}

void drawBar()
{
  for (int x = 0; x < 500; x++)
  {
    stroke(0);
    if (x / 5 + 1 >= minimum && x / 5 + 1 <= maximum)
    {
      stroke(255, 0, 0);
    }
    line(x, 30, x, 90);
  }
}

void draw()
{
  drawBar();
  int userGuess = getInt("Guess #" + (howMany + 1));
  howMany = howMany + 1;


  boolean valid = userGuess >= 1 && userGuess <= 100;
  if (!valid)
  {
    println("Error: " + userGuess + " is outside of the allowed range.");
  }
  if (valid && (userGuess < minimum || userGuess > maximum))
  {
    println("That is a bad guess.");
  }
  if (valid && userGuess < theNumber)
  {
    println("Guess Higher");
    if (userGuess > minimum) minimum = userGuess;
  }
  if (valid && userGuess > theNumber)
  {
    println("Guess Lower");
    if (userGuess < maximum) maximum = userGuess;
  }
  if (userGuess == theNumber)
  {
    print("Right on! " + howMany);
    if (howMany == 1) print(" guess");
    else print(" guesses");
    println(" in total.");
    noLoop();
  }
}
