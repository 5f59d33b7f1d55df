// SAFE CRACKER (guessing game)
// Click the keypad and hit OK to try a combination. Keyboard works too.
// The gold part of the dial is where the combination has to be.

String[] pad = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "C", "0", "OK"};
int combo = (int) random(1, 101);
int floorN = 1, ceilN = 100;
int tried = 0;
String lcd = "";
String note = "Crack the safe: 1 to 100";
boolean open = false;

void setup() {
  size(640, 420);
  textAlign(CENTER, CENTER);
}

void draw() {
  background(70);
  noStroke();
  fill(20);
  ellipse(180, 180, 280, 280);
  fill(255, 200, 40);
  arc(180, 180, 280, 280, radians((floorN-1)*3.6-90), radians(ceilN*3.6-90), PIE);
  fill(130);
  ellipse(180, 180, 120, 120);
  fill(255);
  textSize(12);
  for (int k = 10; k <= 100; k += 10) {
    text(k, 180+155*cos(radians(k*3.6-90)), 180+155*sin(radians(k*3.6-90)));
  }
  textSize(20);
  text(note, 320, 385);
  text(lcd, 490, 45);
  for (int k = 0; k < 12; k++) {
    fill(210);
    rect(400 + k%3*60, 80 + k/3*60, 54, 54);
    fill(0);
    text(pad[k], 427 + k%3*60, 105 + k/3*60);
  }
}

void mousePressed() {
  if (mouseX >= 400 && mouseX < 580 && mouseY >= 80 && mouseY < 320) {
    push1(pad[(mouseY-80)/60*3 + (mouseX-400)/60]);
  }
}

void keyTyped() {
  if (key == '\n') push1("OK");
  else if (key == BACKSPACE) push1("C");
  else if (key >= '0' && key <= '9') push1("" + key);
  else if (key == '-' && lcd.equals("")) push1("-");
}

void push1(String b) {
  if (open) return;
  if (b.equals("C")) {
    lcd = "";
  } else if (!b.equals("OK")) {
    if (lcd.length() < 5) lcd += b;
  } else if (lcd.length() > 0) {
    int v = int(lcd);
    lcd = "";
    tried++;
    if (v == combo) {
      open = true;
      if (tried == 1) note = "*click* You cracked it in a single try!";
      else note = "*click* You cracked it in " + tried + " tries!";
    } else if (v < 1 || v > 100) {
      note = "ERROR: the dial has no " + v;
    } else if (v < floorN || v > ceilN) {
      note = "Wasted try, " + v + " isn't in the gold zone";
    } else if (v < combo) {
      floorN = v+1;
      note = "The combination is above " + v;
    } else {
      ceilN = v-1;
      note = "The combination is below " + v;
    }
  }
}
