// Guessing game with a calculator style keypad
// You can click the buttons or just use the number keys + enter.
// Partner did the buttons, I did the slider at the top.

String[] labels = {"7", "8", "9", "4", "5", "6", "1", "2", "3", "C", "0", "OK"};
color on = color(255, 160, 0);
color off = color(60);
int secret = int(random(100)) + 1;
int lo = 1, hi = 100;
float showLo = 1, showHi = 100; // these slide after the real ones
int current = -1;
int n = 0;
String top = "Pick 1 to 100", under = "";
boolean finished;

void setup() {
  size(360, 520);
  textAlign(CENTER, CENTER);
  noStroke();
}

void draw() {
  background(245);
  showLo = lerp(showLo, lo, 0.4);
  showHi = lerp(showHi, hi, 0.4);
  fill(off);
  rect(30, 30, 300, 24);
  fill(on);
  rect(27 + showLo*3, 30, (showHi - showLo + 1)*3, 24);

  fill(0);
  textSize(18);
  text(top, 180, 90);
  text(under, 180, 118);
  textSize(30);
  if (current >= 0) text(current, 180, 170);

  textSize(20);
  for (int i = 0; i < 12; i++) {
    fill(210);
    rect(60 + i%3*85, 215 + i/3*72, 70, 60, 8);
    fill(0);
    text(labels[i], 95 + i%3*85, 243 + i/3*72);
  }
}

void mouseClicked() {
  for (int i = 0; i < 12; i++) {
    int bx = 60 + i%3*85, by = 215 + i/3*72;
    if (mouseX > bx && mouseX < bx+70 && mouseY > by && mouseY < by+60) press(labels[i]);
  }
}

void keyPressed() {
  if (key == ENTER || key == RETURN) press("OK");
  else if (key == BACKSPACE) press("C");
  else if (key >= 48 && key <= 57) press(str(key));
}

void press(String b) {
  if (finished) return;
  if (b.equals("C")) {
    current = -1;
  } else if (!b.equals("OK")) {
    if (current < 10000) current = max(current, 0)*10 + int(b);
  } else if (current >= 0) {
    n++;
    under = "";
    if (current == 0 || current > 100) {
      top = "Out of range";
    } else if (current == secret) {
      top = "You did it! It was " + secret;
      under = "You needed " + n + " guesses";
      if (n == 1) under = "You needed a single guess";
      finished = true;
    } else {
      if (current < lo || current > hi) under = "(that was a bad guess)";
      if (current < secret) {
        top = "Higher";
        lo = max(lo, current + 1);
      } else {
        top = "Lower";
        hi = min(hi, current - 1);
      }
    }
    current = -1;
  }
}
