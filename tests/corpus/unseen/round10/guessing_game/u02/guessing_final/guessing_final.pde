/* Guessing game graphical
   by me and my partner, period 2 */

int num, g, tries;
int bottom = 0, top = 101;

void setup()
{
  size(505, 150);
  num = (int)random(100) + 1;
}

void bar()
{
  background(200);
  fill(0);
  rect(0, 50, 505, 50);
  fill(255, 0, 0);
  rect(bottom*5, 50, (top-bottom)*5, 50);
}

void draw()
{
  bar();
  while (g != num)
  {
    g = getInt("Pick a number 1-100");
    tries = tries + 1;
    if (g > 100 || g < 1)
      println("That number is out of range.");
    else if (g <= bottom || g >= top)
      println("You already know it cant be that.");
    else if (g > num)
    {
      println("Too high.");
      top = g;
    }
    else if (g < num)
    {
      println("Too low.");
      bottom = g;
    }
    bar();
  }
  print("Correct! That took you " + tries);
  if (tries > 1)
    println(" tries.");
  else
    println(" try.");
  noLoop();
}
