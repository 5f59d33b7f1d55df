// Thermometer guessing game
// A. Student
// Digits + Enter to guess. N starts a new game once you have won.

int goal, lo, hi, count;
String entry, note;
boolean won;
color hot = #E02020;

void setup() {
  size(520, 480);
  newGame();
}

void newGame() {
  goal = int(random(1, 101));
  lo = 1;
  hi = 100;
  count = 0;
  entry = "";
  note = "Type a number and press Enter";
  won = false;
}

void draw() {
  background(#FFFFFF);
  fill(#222222);
  rect(50, 40, 40, 400);
  fill(hot);
  rect(50, 440 - hi*4, 40, (hi - lo + 1)*4);
  fill(0);
  textSize(16);
  text(hi, 15, 438 - hi*4);
  text(lo, 96, 452 - lo*4);
  text(note, 150, 180);
  if (won) {
    text("Press N for a new game", 150, 260);
  } else {
    text("Guess: " + entry, 150, 260);
  }
}

void keyTyped() {
  if (won) {
    if (key == 'n' || key == 'N') newGame();
  } else if (key == '\n' && !entry.equals("")) {
    submit(int(entry));
    entry = "";
  } else if (key == BACKSPACE && entry.length() > 0) {
    entry = entry.substring(0, entry.length() - 1);
  } else if (Character.isDigit(key) || key == '-') {
    entry = entry + key;
  }
}

void submit(int v) {
  if (v < 1 || v > 100) {
    note = "Can't use that, the scale is 1 - 100";
    return;
  }
  count++;
  if (v == goal) {
    won = true;
    note = "Victory! " + count + " guesses in total";
    if (count == 1) note = "Victory! First guess!";
  } else if (v < lo || v > hi) {
    note = "Bad move, that's in the dark zone";
  } else if (v < goal) {
    lo = v + 1;
    note = "It's more than " + v;
  } else {
    hi = v - 1;
    note = "It's less than " + v;
  }
}
