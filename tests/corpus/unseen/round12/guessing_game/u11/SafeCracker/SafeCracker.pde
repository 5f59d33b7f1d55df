// Safe Cracker
// Click the keypad (or use the keyboard) to find the combination, 1-100.
// The row of lights shows which combinations could still work.

String[] labels = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "C", "0", "OK"};
String entry = "";
String status = "Find the combination (1-100)";
int combo = (int) random(1, 101);
int floorNum = 1;
int roofNum = 100;
int attempts = 0;
boolean unlocked = false;

void setup() {
  size(540, 480);
  textAlign(CENTER, CENTER);
}

void draw() {
  background(#3A3F44);
  noStroke();
  for (int i = 1; i <= 100; i++) {
    if (i < floorNum || i > roofNum) {
      fill(#1A1A1A);
    } else {
      fill(#FFE14D);
    }
    rect(15 + i*5, 20, 4, 30);
  }
  fill(255);
  textSize(18);
  text(status, 270, 85);
  fill(0);
  rect(170, 120, 200, 45);
  fill(0, 255, 0);
  text(entry, 270, 142);
  for (int i = 0; i < 12; i++) {
    fill(190);
    rect(170 + i%3*70, 185 + i/3*70, 60, 60, 8);
    fill(0);
    text(labels[i], 200 + i%3*70, 215 + i/3*70);
  }
}

void mousePressed() {
  for (int i = 0; i < 12; i++) {
    int bx = 170 + i%3*70;
    int by = 185 + i/3*70;
    if (mouseX > bx && mouseX < bx+60 && mouseY > by && mouseY < by+60) {
      push1(labels[i]);
    }
  }
}

void keyTyped() {
  if (key == '\n') push1("OK");
  if (key == BACKSPACE) push1("C");
  if (Character.isDigit(key) || key == '-') push1("" + key);
}

void push1(String b) {
  if (unlocked) return;
  if (b.equals("C")) {
    entry = "";
  } else if (!b.equals("OK")) {
    entry = entry + b;
  } else if (entry.length() != 0) {
    int e = int(entry);
    entry = "";
    attempts++;
    if (e < 1 || e > 100) {
      status = "INVALID CODE: must be 1-100";
    } else if (e < floorNum || e > roofNum) {
      status = "Pointless! That one was eliminated earlier";
    } else if (e < combo) {
      floorNum = e + 1;
      status = "The combination is greater than " + e;
    } else if (e > combo) {
      roofNum = e - 1;
      status = "The combination is less than " + e;
    } else {
      unlocked = true;
      status = "You cracked it after " + attempts + " attempts";
      if (attempts == 1) status = "You cracked it after 1 attempt";
    }
  }
}
