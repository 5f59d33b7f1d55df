// Assignment 4b
// Period 2
// The computer thinks of a number and you try and find it.
// red = could still be there, black = its not there

int answer = int(random(1, 101));
int lowest = 1;
int highest = 100;
int tries = 0;
String line1 = "I have a number from 1 to 100";
String line2 = "";
boolean done = false;

void setup() {
  size(600, 300);
  textAlign(CENTER);
}

void draw() {
  if (frameCount > 1) {   //so the bar comes up before the box does
    int g = getInt("Enter your guess");
    tries++;
    line2 = "";
    if (g < 1 || g > 100) {
      line1 = "ERROR: " + g + " is out of range";
    } else if (g < lowest || g > highest) {
      line1 = "Bad guess! Look at the bar";
    } else if (g < answer) {
      line1 = g + " is not correct.";
      line2 = "Guess Higher";
      lowest = g + 1;
    } else if (g > answer) {
      line1 = g + " is not correct.";
      line2 = "Guess Lower";
      highest = g - 1;
    } else {
      line1 = g + " is correct!";
      if (tries == 1) line2 = "It took you 1 guess";
      else line2 = "It took you " + tries + " guesses";
      lowest = g;
      highest = g;
      done = true;
    }
  }

  background(255);
  noStroke();
  fill(0);
  rect(50, 180, 500, 40);
  fill(255, 0, 0);
  rect(45 + lowest*5, 180, (highest-lowest+1)*5, 40);
  fill(0);
  textSize(24);
  text(line1, 300, 70);
  text(line2, 300, 110);
  textSize(12);
  text(lowest, 47 + lowest*5, 172);
  text(highest, 47 + highest*5, 238);

  if (done == true) noLoop();
}
