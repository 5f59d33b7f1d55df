/*
Program: guess the number with graphics
What it does: paints black over the red bar as you get closer and keeps
a list of everything you guessed underneath
*/

int hidden;
int[] edge = {0, 101};
int y = 120;
int nGuess;

void setup ()
{
  size (540, 600);
  background (255, 255, 240);
  hidden = (int) (random (0, 1) * 100) + 1;
  noStroke ();
  fill (200, 0, 0);
  rect (20, 30, 500, 40);
  fill (0);
  textSize (15);
  text ("1", 20, 88);
  text ("100", 497, 88);
}

void draw ()
{
  if (frameCount < 3)
    return;
  int q = getInt ("Next guess please");
  nGuess++;
  fill (0);
  if (q < 1 || q > 100)
    write (q + " - Illegal, must be from 1 to 100");
  else if (q <= edge[0] || q >= edge[1])
    write (q + " - Not a good guess, it’s been blacked out");
  else if (q < hidden)
  {
    edge[0] = q;
    rect (20, 30, q * 5, 40);
    write (q + " - It’s higher than that");
  }
  else if (q > hidden)
  {
    edge[1] = q;
    rect (15 + q * 5, 30, 505 - q * 5, 40);
    write (q + " - It’s lower than that");
  }
  else
  {
    write (q + " - CORRECT");
    switch (nGuess)
    {
      case 1:
        write ("You made 1 guess in total");
        break;
      default:
        write ("You made " + nGuess + " guesses in total");
    }
    noLoop ();
  }
}

void write (String s)
{
  if (y > 580) // page full, rub it out
  {
    fill (255, 255, 240);
    rect (0, 100, 540, 500);
    y = 120;
  }
  fill (0);
  text (s, 20, y);
  y += 22;
}
