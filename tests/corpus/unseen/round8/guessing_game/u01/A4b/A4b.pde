/* Assignment 4b
 * Jan 29
 * The computer hides a number and you try and find it.
 * Red part of the bar = where it can still be
 */

int number;
int guess;
int lowest = 1;
int highest = 100;
int count = 0;
boolean firstTime = true;
String line1 = "I have a number from 1 to 100";
String line2 = "";

void setup() {
  size(600, 300);
  number = int(random(1, 101));
  textSize(20);
}

void draw() {
  if (firstTime == false) {
    guess = getInt("Enter your guess");
    count = count + 1;
    line2 = "";
    if (guess < 1 || guess > 100) {
      line1 = "ERROR - " + guess + " is out of range";
    } else if (guess < lowest || guess > highest) {
      line1 = "Bad guess! Look at the red part.";
    } else if (guess < number) {
      line1 = "Guess Higher";
      lowest = guess + 1;
    } else if (guess > number) {
      line1 = "Guess Lower";
      highest = guess - 1;
    } else {
      line1 = "That's the one, well done!";
      if (count == 1) {
        line2 = "It took you 1 guess.";
      } else {
        line2 = "It took you " + count + " guesses.";
      }
      noLoop();
    }
  }
  firstTime = false; // otherwise the window is grey

  background(255);
  noStroke();
  fill(0);
  rect(50, 180, 500, 40);
  text(line1, 50, 70);
  text(line2, 50, 105);
  text("1", 48, 245);
  text("100", 525, 245);
  fill(255, 0, 0);
  rect(50 + (lowest-1)*5, 180, (highest-lowest+1)*5, 40);
}
