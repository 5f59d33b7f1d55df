// hi lo game
// guess the number, the green zone shrinks when you get closer

int pick, left, right, total;

void setup() {
  size(700, 250);
  pick = int(random(1, 101));
  left = 1;
  right = 100;
  show("I picked a number.");
}

void draw() {
  int in = getInt("Number between 1 and 100:");
  total++;
  String m = "";

  if (in < 1 || in > 100) {
    show("Error! Out of bounds.");
    return;
  }
  if (in < left || in > right) m = "Bad guess. ";

  if (in < pick) {
    m += "Aim higher.";
    left = in;
  }
  if (in > pick) {
    m += "Aim lower.";
    right = in;
  }
  if (in == pick) {
    if (total == 1) m = "Winner! Only 1 guess.";
    else m = "Winner! You made " + total + " guesses.";
    noLoop();
  }
  show(m);
}

void show(String s) {
  background(40);
  fill(90);
  rectMode(CORNERS);
  rect(50, 140, 650, 190);
  fill(0, 220, 90);
  rect(44 + left*6, 140, 50 + right*6, 190);
  fill(255);
  textSize(26);
  text(s, 50, 80);
}
