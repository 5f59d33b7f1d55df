// P. Student
// Guessing game (graphic one). Computer picks, you guess.

int comp;
int floorNum = 0;
int ceilNum = 101;
int amount = 0;
String words = "Lets play";

void setup()
{
  size(600, 200);
  comp = int(random(1, 101));
}

void draw()
{
  if (frameCount > 1)
  {
    int user = getInt("What number am I thinking of?");
    amount++;
    if (user < 1 || user > 100)
      words = "Illegal number, use 1-100";
    else if (user <= floorNum || user >= ceilNum)
      words = "Think harder, I already told you its not there";
    else if (user < comp)
    {
      words = "Nope, go higher";
      floorNum = user;
    }
    else if (user > comp)
    {
      words = "Nope, go lower";
      ceilNum = user;
    }
    else
    {
      if (amount == 1)
        words = "Wow you got it on your first guess";
      else
        words = "You got it, and it took " + amount + " guesses";
      noLoop();
    }
  }
  background(255);
  fill(255, 0, 0);
  rect(50, 110, 500, 40);
  fill(0);
  rect(50, 110, floorNum * 5, 40);
  rect(550, 110, (101 - ceilNum) * 5 / 600 * 500, 40);
  textSize(18);
  text(words, 50, 60);
}
