/*
Q. Student
number game for comp sci
the bar shrinks when you get closer
*/
int ans = (int)random(1, 101);
int L = 1;
int R = 100;
int k = 0;
boolean shown = false;

void setup() {
  size(540, 220);
}

void draw() {
  background(255, 250, 220);
  fill(0);
  textSize(20);
  if (shown) {
    int g = getInt("Guess my number");
    if (g < L || g > R) {
      text("Bad guess, it can't be that one", 20, 50);
    } else {
      k++;
      if (g > ans) {
        text("Too high, go lower", 20, 50);
        R = g - 1;
      }
      if (g < ans) {
        text("Too low, go higher", 20, 50);
        L = g + 1;
      }
      if (g == ans) {
        text("Well done, that's the one!", 20, 50);
        text("You took " + k + " guesses", 20, 85);
        noLoop();
      }
    }
  }
  shown = true;
  rect(20, 130, 500, 50);
  fill(255, 0, 0);
  rect(15 + L * 5, 130, (R - L + 1) * 5, 50);
}
