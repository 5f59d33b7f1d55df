// Goalposts: guess the number, the two flags move in and the grass between is where it is
// CS 10, block D

int ball;
int flagA = 1;
int flagB = 100;
int kicks = 0;
int before = 0; // the guess before this one
String ref = "Kick off!";

void setup() {
  size(660, 280);
  ball = int(random(1, 101));
  field();
}

void draw() {
  if (frameCount == 1) {
    return;
  }
  int k = getInt("Your number?");
  if (k < 1 || k > 100) {
    ref = "Out of bounds! Use 1-100";
  } else {
    kicks++;
    if (k == ball) {
      if (kicks == 1) {
        ref = "GOAL! You got it in " + kicks + " guesses";
      } else {
        ref = "GOAL! You got it in " + kicks + " guess";
      }
      noLoop();
    } else if (before != 0 && before < ball && k <= before) {
      ref = "Bad guess, you went the wrong way";
    } else if (before != 0 && before > ball && k >= before) {
      ref = "Bad guess, you went the wrong way";
    } else if (k < ball) {
      ref = "Missed, guess higher";
      flagA = max(flagA, k);
    } else {
      ref = "Missed, guess lower";
      flagB = min(flagB, k);
    }
    before = k;
  }
  field();
}

void field() {
  background(200, 230, 255);
  noStroke();
  fill(110, 75, 40);
  rect(0, 210, 660, 70);
  fill(30, 180, 50);
  rect(30+flagA*6, 210, (flagB-flagA)*6, 70);
  flag(30+flagA*6);
  flag(30+flagB*6);
  fill(0);
  textSize(24);
  text(ref, 30, 55);
}

void flag(int x) {
  fill(0);
  rect(x-1, 140, 3, 70);
  fill(255, 0, 0);
  triangle(x, 140, x+22, 150, x, 160);
}
