// P. Student - guessing game with confetti when you win
int n = int(random(1, 101)), l = 1, h = 100, c = 0;
boolean win = false;
String t = "";

void setup() {
  size(500, 250);
}

void draw() {
  if (frameCount > 1) {
    int g = getInt("Guess my number");
    c++;
    if (g < 1 || g > 100) {
      t = "Oops, out of range";
    } else if (g < l || g > h) {
      t = "Bad guess, it can't be there";
    } else if (g < n) {
      t = "Too low";
      l = g + 1;
    } else if (g > n) {
      t = "Too high";
      h = g - 1;
    } else {
      t = "You win! " + c + (c == 1 ? " guess" : " guesses");
      win = true;
    }
  }
  background(20);
  fill(80);
  rect(0, 200, 500, 30);
  fill(0, 255, 120);
  rect(l * 5 - 5, 200, (h - l + 1) * 5, 30);
  if (win) {
    // took out noLoop so the confetti moves
    for (int i = 0; i < 60; i++) {
      fill(random(255), random(255), random(255));
      rect(random(500), random(180), 5, 5);
    }
  }
  fill(255);
  text(t, 20, 100);
}
