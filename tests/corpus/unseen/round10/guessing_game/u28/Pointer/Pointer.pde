// POINTER GAME  (4b)
// type your guess right in the window. the triangle shows where you guessed
int value = 0;
boolean started = false;
int want = 1 + int(random(100));
int last = -20;
int atLeast = 1;
int steps;
boolean won;
String note = "Type a guess, then Enter";

void setup() {
  size(560, 220);
  textSize(18);
}

void draw() {
  background(225, 240, 255);
  fill(60);
  rect(30, 140, 500, 14);
  text(note, 30, 40);
  if (started) text("Guess: " + value, 30, 75);
  fill(255, 0, 120);
  triangle(30+last*5, 138, 20+last*5, 115, 40+last*5, 115);
}

void keyReleased() {
  if (won) return;
  if (key >= 48 && key <= 57) {
    value = value*10 + (key-48);
    started = true;
  }
  if (key == ENTER && started) {
    steps++;
    if (value == 0 || value > 100) {
      note = "Out of range, 1 to 100 only";
    } else if (value < atLeast) {
      note = "Bad guess! You were told to pass that already";
    } else {
      last = value;
      if (value < want) {
        note = "Too low";
        atLeast = value+1;
      }
      if (value > want) note = "Too high";
      if (value == want) {
        won = true;
        note = "You win! It took " + steps + " guess";
        if (steps > 1) note += "es";
      }
    }
    value = 0;
    started = false;
  }
}
