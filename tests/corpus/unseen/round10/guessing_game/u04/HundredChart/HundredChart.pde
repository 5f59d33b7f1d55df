/**
 * Hundred Chart Guesser
 * Type a number and hit ENTER. Squares go grey when they are impossible.
 * (didnt use Input.pde, the popup kept covering my chart)
 */
String typed = "";
String line1 = "Type a number then press ENTER";
int secret, lo, hi, n;
boolean over;

void setup() {
  size(420, 520);
  reset();
}

void reset() {
  secret = floor(random(1, 101));
  lo = 1; hi = 100; n = 0;
  over = false;
}

void draw() {
  background(250, 245, 230);
  textAlign(CENTER, CENTER);
  textSize(13);
  for (int r = 0; r < 10; r++) {
    for (int c = 0; c < 10; c++) {
      int v = r*10 + c + 1;
      if (v >= lo && v <= hi) fill(120, 220, 140);
      else fill(110);
      rect(10 + c*40, 10 + r*40, 40, 40);
      fill(0);
      text(v, 30 + c*40, 30 + r*40);
    }
  }
  textSize(17);
  text(line1, width/2, 445);
  if (over) text("Press R for a new game", width/2, 485);
  else text("> " + typed + "_", width/2, 485);
}

void keyPressed() {
  if (over) {
    if (key == 'r' || key == 'R') {
      reset();
      line1 = "Type a number then press ENTER";
    }
    return;
  }
  if ((key >= '0' && key <= '9') || key == '-') {
    typed += key;
  } else if (key == BACKSPACE && typed.length() > 0) {
    typed = typed.substring(0, typed.length()-1);
  } else if ((key == ENTER || key == RETURN) && typed.length() > 0) {
    check(int(typed));
    typed = "";
  }
}

void check(int g) {
  if (g < 1 || g > 100) {
    line1 = "Invalid - " + g + " isn't on the chart";
    return;
  }
  n++;
  if (g == secret) {
    line1 = "Nailed it! " + n + (n == 1 ? " attempt" : " attempts");
    over = true;
  } else if (g < lo || g > hi) {
    line1 = g + " is greyed out, what a waste";
  } else if (g < secret) {
    line1 = g + " is too small";
    lo = g+1;
  } else {
    line1 = g + " is too big";
    hi = g-1;
  }
}
