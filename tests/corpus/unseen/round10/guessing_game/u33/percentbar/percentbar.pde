int secretNum, guessCount, from, upto;
String info;

void setup()
  {
  size(640, 160);
  secretNum = int(random(1, 101));
  from = 1;
  upto = 100;
  background(0);
  }

void draw()
  {
  int ans = getInt("Your guess please");
  guessCount++;
  if (ans < 1 || ans > 100)
    {
    info = "Error. Keep it within 1 and 100.";
    }
  else if (ans < from || ans > upto)
    {
    info = "Poor guess. That was eliminated.";
    }
  else if (ans < secretNum)
    {
    info = "Guess higher than " + ans;
    from = ans + 1;
    }
  else if (ans > secretNum)
    {
    info = "Guess lower than " + ans;
    upto = ans - 1;
    }
  else
    {
    info = "Correct, in " + guessCount + " guesses!";
    if (guessCount == 1)
      {
      info = "Correct, in " + guessCount + " guess!";
      }
    noLoop();
    }
  background(0);
  fill(255, 0, 0);
  rect(from/100*width, 90, (upto-from)/100*width, 50);
  fill(255);
  text(info, 20, 40);
  }
