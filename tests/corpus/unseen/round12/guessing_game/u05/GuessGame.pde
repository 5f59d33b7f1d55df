// Guessing game (graphical)
// the blue zone shrinks when you guess

int secret = int(random(100))+1;
int bottom = 1, top = 100;
int turns;
String hint = "Good luck";
String warn = "";

void setup() {
  size(700, 250);
  show();
}

void draw() {
  if (frameCount < 3) return;
  int pick = getInt("Enter a number from 1 to 100");
  warn = "";
  hint = "";
  if (pick < 1 || pick > 100) {
    warn = "That number is not valid";
  } else {
    turns++;
    if (pick < bottom || pick > top) {
      warn = "That was a silly guess!";
    }
    if (pick < secret) {
      hint = "Go higher";
      bottom = pick;
    }
    if (pick > secret) {
      hint = "Go lower";
      top = pick;
    }
    if (pick == secret) {
      hint = "Winner! You used " + turns + " turn";
      if (turns != 1) hint += "s";
      noLoop();
    }
  }
  show();
}

void show() {
  background(245, 240, 220);
  fill(90);
  rect(56, 140, 594, 30);
  fill(40, 90, 255);
  rect(50+bottom*6, 140, (top-bottom)*6, 30);
  textSize(24);
  fill(0);
  text(hint, 56, 50);
  fill(200, 0, 0);
  text(warn, 56, 90);
}
