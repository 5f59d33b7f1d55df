// ICS - Guessing Game (graphical)
// A cat is hiding on one floor of a 100 floor tower. Lit floors are
// the ones still worth checking. After winning press N for a new game.

final int FLOORS = 100;
int catFloor, lowFloor, highFloor, guessCount;
boolean found, drawnOnce;
String news;

void setup()
{
  size(560, 560);
  newGame();
}

void newGame()
{
  catFloor = ceil(random(0.001, FLOORS));
  lowFloor = 1;
  highFloor = FLOORS;
  guessCount = 0;
  found = false;
  drawnOnce = false;
  news = "Where is the cat?";
}

void draw()
{
  if (drawnOnce && !found)
  {
    visit(getInt("Which floor? (1 - 100)"));
  }

  background(15, 20, 50);
  noStroke();
  fill(55);
  rect(40, 30, 90, 500);
  fill(255, 230, 90);
  rect(40, 530 - highFloor * 5, 90, (highFloor - lowFloor + 1) * 5);

  fill(255);
  textSize(18);
  text(news, 160, 240);
  if (found)
  {
    text("Press N to play again", 160, 340);
  }
  drawnOnce = true;
}

void visit(int f)
{
  if (f < 1 || f > FLOORS)
  {
    news = "There is no such floor!\nEnter a number from 1 to 100.";
  } else
  {
    guessCount++;
    if (f == catFloor)
    {
      found = true;
      lowFloor = f;
      highFloor = f;
      if (guessCount == 1)
        news = "Congratulations, you found her!\nIt took 1 guess.";
      else
        news = "Congratulations, you found her!\nIt took " + guessCount + " guesses.";
    } else if (f < lowFloor)
    {
      news = "Bad guess.\nI told you it was above " + (lowFloor - 1) + ".";
    } else if (f > highFloor)
    {
      news = "Bad guess.\nI told you it was below " + (highFloor + 1) + ".";
    } else if (f < catFloor)
    {
      news = "No cat here. Guess higher.";
      lowFloor = f + 1;
    } else
    {
      news = "No cat here. Guess lower.";
      highFloor = f - 1;
    }
  }
}

void keyPressed()
{
  if (found && (key == 'n' || key == 'N'))
  {
    newGame();
  }
}
