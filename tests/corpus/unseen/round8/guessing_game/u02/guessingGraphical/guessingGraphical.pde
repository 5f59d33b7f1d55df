//guessing game with the bar
//me and my partner, period 2
//note: the bar shows up kind of late, not sure why

int ans = (int)random(100)+1;
int g = -5;
int tries;
int bottom = 0, top = 101;

void setup()
{
  size(500, 200);
  background(200);
}

void draw()
{
  while (g != ans)
  {
    fill(0);
    rect(0, 80, 500, 50);
    fill(220, 0, 0);
    rect(bottom*5, 80, (top-bottom-1)*5, 50);

    g = getInt("Pick a number (1-100):");
    tries++;
    if (g > 100 || g < 1)
    {
      println("Invalid number, stay inside 1-100");
    } else if (g <= bottom || g >= top)
    {
      println("You already know it can't be that");
    } else if (g > ans)
    {
      println("Too high");
      top = g;
    } else if (g < ans)
    {
      println("Too low");
      bottom = g;
    }
  }
  String s = "tries";
  if (tries == 1) s = "try";
  println("You win! " + tries + " " + s);
  fill(0);
  text("You win! " + tries + " " + s, 200, 40);
  noLoop();
}
