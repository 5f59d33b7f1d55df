/* HiLo
   A. Student */
int goal, tally;
int floorN = 1, ceilN = 100;
String note = "Ready";

void setup() {
  size(420, 220);
  goal = int(random(100)) + 1;
}

void draw() {
  if (frameCount != 1) turn(getInt("What's my number?"));
  background(255);
  for (int i = 1; i <= 100; i++) {
    stroke(i >= floorN && i <= ceilN ? color(255, 0, 0) : color(0));
    strokeWeight(3);
    line(8 + i*4, 100, 8 + i*4, 160);
  }
  fill(0);
  text(note, 12, 50);
}

void turn(int g) {
  tally++;
  if (g < 1 || g > 100) {
    note = "That isn't in the 1 to 100 range.";
  } else if (g == goal) {
    note = "You guessed it! It took you " + tally + (tally == 1 ? " guess." : " guesses.");
    noLoop();
  } else if (g < goal) {
    if (g < floorN) note = "Bad guess, I already said to go higher.";
    else note = "Go higher.";
    floorN = g + 1;
  } else {
    if (g > ceilN) note = "Bad guess, I already said to go lower.";
    else note = "Go lower.";
    ceilN = g - 1;
  }
}
