// ===========================
//  SPEEDOMETER GUESSER  (4b)
//  green slice = still possible
//  messages come out in the console at the bottom
// ===========================

float myNum;
int from = 1;
int upTo = 100;
int howMany = 0;

void setup()
{
  size(500, 320);
  myNum = ceil(random(0.001, 100));
  println("(testing) secret is " + int(myNum));
}

float ang(float v)
{
  return map(v, 0, 100, PI, TWO_PI);
}

void draw()
{
  background(20);
  noStroke();
  fill(80);
  arc(250, 280, 420, 420, PI, TWO_PI);
  fill(0, 220, 90);
  arc(250, 280, 420, 420, ang(from-1), ang(upTo));
  fill(20);
  ellipse(250, 280, 200, 200);
  fill(255);
  textAlign(CENTER);
  for (int k = 0; k <= 100; k += 25)
  {
    text(k, 250 + cos(ang(k))*228, 280 + sin(ang(k))*228);
  }

  int u = getInt("Number:");
  howMany += 1;

  if (u == myNum)
  {
    print("THATS IT!! ");
    if (howMany == 1)
    {
      println("It only took you one guess");
    }
    else
    {
      println("It took you " + howMany + " guesses");
    }
    noLoop();
  }
  else if (u < 1)
  {
    println("Error - the dial starts at 1");
  }
  else if (u > 100)
  {
    println("Error - the dial stops at 100");
  }
  else if (u < myNum)
  {
    if (u < from)
    {
      println("Wasted guess, you knew that already.");
    }
    println("Aim higher");
    from = max(from, u+1);
  }
  else
  {
    if (u > upTo)
    {
      println("Wasted guess, you knew that already.");
    }
    println("Aim lower");
    upTo = min(upTo, u-1);
  }
}
