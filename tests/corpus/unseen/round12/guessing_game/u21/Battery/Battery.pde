// battery guessing game, 4b
// the charge goes down as you get closer

int pick = int(random(1, 101));
int cap = 100;
int base = -999;
int n = 0;
String t = "Guess the battery level";

void setup() {
  size(480, 260);
  frameRate(5);
}

void draw() {
  if (frameCount > 1) {
    ask();
  }
  background(0);
  stroke(255);
  noFill();
  rect(30, 120, 402, 90);
  rect(432, 150, 14, 30);
  noStroke();
  fill(60, 255, 60);
  rect(31, 121, cap*4, 89);
  fill(255);
  textSize(20);
  text(t, 30, 70);
}

void ask() {
  int q = getInt("What percent? 1-100");
  n++;
  if (q > 100) {
    t = "Error: cant be more than 100";
  } else if (q > cap || q < base) {
    t = "Bad guess! Pay attention";
  } else if (q > pick) {
    t = "Lower than " + q;
    cap = q - 1;
  } else if (q < pick) {
    t = "Higher than " + q;
    base = q + 1;
  } else if (n == 1) {
    t = "Right! And in a single guess";
    noLoop();
  } else {
    t = "Right! It took " + n + " guesses";
    noLoop();
  }
}
