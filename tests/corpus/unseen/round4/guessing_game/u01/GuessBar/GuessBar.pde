// A. Student
// Assignment 4b: guess the number, the green part of the bar is what is left
int secret, lo = 1, hi = 100, tries = 0;
String msg = "I picked something from 1 to 100";
boolean won = false;

void setup() {
  size(540, 200);
  secret = int(random(1, 101));
}

void draw() {
  if (frameCount > 1) {
    check(getInt("Take a guess"));
  }
  background(255);
  noStroke();
  fill(60);
  rect(20, 110, 500, 40);
  fill(0, 200, 0);
  rect(20 + (lo - 1) * 5, 110, (hi - lo + 1) * 5, 40);
  fill(0);
  textSize(18);
  text(msg, 20, 60);
  if (won) noLoop();
}

void check(int g) {
  tries++;
  if (g < 1 || g > 100) {
    msg = "Error: stay between 1 and 100";
  } else if (g < lo || g > hi) {
    msg = "Bad guess, you already ruled that out";
  } else if (g < secret) {
    lo = g + 1;
    msg = "Go higher";
  } else if (g > secret) {
    hi = g - 1;
    msg = "Go lower";
  } else {
    won = true;
    lo = hi = g;
    msg = "Correct! That took " + tries + (tries == 1 ? " guess" : " guesses");
  }
}
