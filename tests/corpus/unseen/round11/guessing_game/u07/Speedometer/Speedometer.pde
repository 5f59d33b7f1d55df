/**
 * SPEEDOMETER GUESSER
 * by me and my partner (table 6)
 * The lit up slice of the dial is where the number is hiding.
 */

int target, floorNum, ceilNum, turns;
int best = 0;
String box, say;
boolean over;

void setup() {
  size(640, 480);
  newGame();
}

void newGame() {
  target = ceil(random(0.001, 100));
  println("debug target=" + target);
  floorNum = 1;
  ceilNum = 100;
  turns = 0;
  box = "";
  say = "Type a guess then Enter";
  over = false;
}

float ang(float v) {
  return map(v, 0, 100, PI, TWO_PI);
}

void draw() {
  background(#101828);
  noStroke();
  fill(#344054);
  arc(320, 280, 440, 440, PI, TWO_PI);
  fill(#FDB022);
  arc(320, 280, 440, 440, ang(floorNum - 1), ang(ceilNum));
  fill(#101828);
  ellipse(320, 280, 240, 240);

  fill(255);
  textAlign(CENTER);
  textSize(14);
  for (int v = 0; v <= 100; v += 25) {
    text(v, 320 + cos(ang(v))*240, 280 + sin(ang(v))*240);
  }
  textSize(44);
  text(box, 320, 270);
  textSize(20);
  text(say, 320, 350);
  if (over) {
    textSize(15);
    text("Best so far: " + best, 320, 410);
    text("Press R to play again", 320, 440);
  }
}

void keyTyped() {
  if (over) {
    if (key == 'r' || key == 'R') newGame();
  } else if (key == '\n' && !box.equals("")) {
    int v = int(box);
    box = "";
    turns++;
    if (v < 1 || v > 100) say = "Off the dial! Stay within 1 and 100";
    else if (v < floorNum) say = "Wasted turn, you knew it was above " + (floorNum - 1);
    else if (v > ceilNum) say = "Wasted turn, you knew it was below " + (ceilNum + 1);
    else if (v < target) {
      say = "The number is greater than " + v;
      floorNum = v + 1;
    } else if (v > target) {
      say = "The number is less than " + v;
      ceilNum = v - 1;
    } else {
      say = "It was " + target + "! That took " + turns + (turns == 1 ? " turn." : " turns.");
      over = true;
      if (best == 0 || turns < best) best = turns;
    }
  } else if (key == BACKSPACE && box.length() > 0) {
    box = box.substring(0, box.length() - 1);
  } else if (key >= '0' && key <= '9' || key == '-') {
    box += key;
  }
}
