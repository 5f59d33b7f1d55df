/* Assignment 4b
 * The computer hides a number and you hunt for it.
 * The red part of the bar is where it can still be.
 */

int answer;
int smallest = 1;
int biggest = 100;
int turns = 0;
String line1 = "I have a number from 1 to 100";
String line2 = "";

void setup() {
  size(600, 300);
  answer = int(random(1, 101));
  textSize(22);
}

void draw() {
  // skip asking on frame 1 so the bar shows up first
  if (frameCount > 1) {
    int g = getInt("What is your guess?");
    turns++;
    line1 = "You picked " + g;
    if (g < 1 || g > 100) {
      line2 = "ERROR: only 1 to 100 is allowed";
    } else if (g < smallest || g > biggest) {
      line2 = "Bad guess! You already knew it wasn't that.";
    } else if (g < answer) {
      line2 = "Guess Higher";
      smallest = g + 1;
    } else if (g > answer) {
      line2 = "Guess Lower";
      biggest = g - 1;
    } else {
      smallest = g;
      biggest = g;
      if (turns == 1) {
        line2 = "That's it! You needed just 1 guess.";
      } else {
        line2 = "That's it! You needed " + turns + " guesses.";
      }
      noLoop();
    }
  }

  background(255);
  noStroke();
  fill(0);
  rect(50, 180, 500, 50);
  text(line1, 50, 70);
  text(line2, 50, 115);
  fill(255, 0, 0);
  rect(50 + (smallest - 1) * 5, 180, (biggest - smallest + 1) * 5, 50);
}
