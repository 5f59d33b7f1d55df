// Rocket guessing game
// Guess how far up the rocket is hiding. The sky shows where it could be.

import javax.swing.JOptionPane;

int rocket;
int last = -1;
String lastHint = "";
int floorN = 1, ceilN = 100;
int count = 0;
String msg = "Where is the rocket? (1-100)";
boolean ready = false;

void setup() {
  size(420, 560);
  rocket = new java.util.Random().nextInt(100) + 1;
}

void draw() {
  if (ready) turn();
  ready = true;

  background(40);
  fill(110, 190, 255);
  rect(140, 550 - ceilN*5, 140, (ceilN - floorN + 1)*5);
  fill(255);
  textSize(16);
  text(msg, 10, 28);
  text(ceilN, 290, 562 - ceilN*5);
  text(floorN, 105, 555 - floorN*5);
}

void turn() {
  int now = int(JOptionPane.showInputDialog("Height:"));
  if (now < 1 || now > 100) {
    msg = "Error: height has to be 1 through 100";
    return;
  }
  count++;
  boolean bad = false;
  if (lastHint == "up" && now <= last) bad = true;
  if (lastHint == "down" && now >= last) bad = true;
  last = now;

  if (now == rocket) {
    if (count == 1) msg = "Liftoff! You found it in 1 guess";
    else msg = "Liftoff! You found it in " + count + " guesses";
    noLoop();
  } else if (now < rocket) {
    msg = "Guess higher.";
    lastHint = "up";
    if (now >= floorN) floorN = now + 1;
  } else {
    msg = "Guess lower.";
    lastHint = "down";
    if (now <= ceilN) ceilN = now - 1;
  }
  if (bad) msg = "Bad guess, you went the wrong way! " + msg;
}
