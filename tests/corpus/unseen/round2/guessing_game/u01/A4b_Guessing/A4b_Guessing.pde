// A. Student and B. Student
// Period 3
// Guess the number from 1-100. The red part of the bar is where it can still be.

int answer;
int lo = 1;
int hi = 100;
int turns = 0;
String msg = "I picked a number. Good luck!";
String warn = "";

void setup() {
  size(600, 300);
  answer = int(random(1, 101));
}

void draw() {
  if (frameCount > 1) {
    int g = getInt("Whats your guess?");
    turns++;
    warn = "";
    if (g < 1 || g > 100) {
      msg = "";
      warn = "ERROR: stay between 1 and 100";
    } else if (g == answer) {
      if (turns == 1) {
        msg = "You nailed it in 1 guess!";
      } else {
        msg = "You nailed it in " + turns + " guesses!";
      }
      lo = g;
      hi = g;
      noLoop();
    } else {
      if (g < lo || g > hi) {
        warn = "Bruh. You already knew it couldn't be " + g;
      }
      if (g < answer) {
        msg = "Go up!";
        lo = max(lo, g + 1);
      } else {
        msg = "Go down!";
        hi = min(hi, g - 1);
      }
    }
  }
  background(255);
  noStroke();
  fill(0);
  rect(50, 130, 500, 40);
  textSize(20);
  text(msg, 50, 60);
  fill(255, 0, 0);
  rect(50 + (lo - 1) * 5, 130, (hi - lo + 1) * 5, 40);
  text(warn, 50, 240);
}
