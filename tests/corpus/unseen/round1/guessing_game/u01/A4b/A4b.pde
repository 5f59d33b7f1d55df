// A. Student and B. Student
// Assignment 4b
// Find the hidden number. The red part of the bar is where it can still be.

int answer;
int low = 1;
int high = 100;
int turns = 0;
String msg = "I've hidden a number.";

void setup() {
  size(600, 250);
  answer = int(random(1, 101));
  textSize(18);
}

void draw() {
  if (frameCount > 1) {
    int g = getInt("Your pick?");
    if (g < 1 || g > 100) {
      msg = "Oops, only 1 to 100 is allowed.";
    } else {
      turns++;
      if (g == answer) {
        if (turns == 1) {
          msg = "Nailed it in 1 guess!";
        } else {
          msg = "Nailed it in " + turns + " guesses!";
        }
        low = g;
        high = g;
        noLoop();
      } else if (g < low || g > high) {
        msg = "You already knew it couldn't be " + g + ".";
      } else if (g < answer) {
        msg = "Aim higher.";
        low = g + 1;
      } else {
        msg = "Aim lower.";
        high = g - 1;
      }
    }
  }
  background(255);
  noStroke();
  fill(0);
  rect(50, 120, 500, 40);
  text(msg, 50, 60);
  text("1", 50, 185);
  text("100", 525, 185);
  fill(255, 0, 0);
  rect(50 + (low - 1) * 5, 120, (high - low + 1) * 5, 40);
}
