// Safe Cracker (guessing game 4b)
// Crack the code from 1-100. Click the keypad or just type, OK/enter to try it.

String[] pad = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "C", "0", "OK"};
int code = int(random(1, 101));
IntList tooSmall = new IntList();
IntList tooLarge = new IntList();
int cracks = 0;
String lcd = "";
String status = "LOCKED";
boolean open = false;

void setup() {
  size(560, 460);
  tooSmall.append(0);
  tooLarge.append(101);
}

void draw() {
  background(70);
  textAlign(CENTER, CENTER);
  textSize(20);
  fill(0);
  rect(30, 20, 500, 80);
  fill(0, 255, 0);
  text(status, 280, 42);
  text(lcd, 280, 78);

  fill(0);
  rect(30, 120, 500, 24);
  fill(255, 0, 0);
  rect(30 + 5*tooSmall.max(), 120, 5*(tooLarge.min() - tooSmall.max() - 1), 24);

  for (int i = 0; i < 12; i++) {
    fill(210);
    rect(180 + i%3*70, 170 + i/3*70, 60, 60, 8);
    fill(0);
    text(pad[i], 210 + i%3*70, 200 + i/3*70);
  }
}

void mousePressed() {
  for (int i = 0; i < 12; i++) {
    if (dist(mouseX, mouseY, 210 + i%3*70, 200 + i/3*70) < 32) {
      press(pad[i]);
    }
  }
}

void keyPressed() {
  if (key == ENTER || key == RETURN) press("OK");
  else if (key == BACKSPACE) press("C");
  else if ("-0123456789".indexOf(key) >= 0) press(str(key));
}

void press(String b) {
  if (open) return;
  if (b.equals("C")) {
    lcd = "";
  } else if (!b.equals("OK")) {
    lcd += b;
  } else if (lcd.length() > 0) {
    int v = int(lcd);
    lcd = "";
    cracks++;
    if (v != constrain(v, 1, 100)) {
      status = "ERR: CODES RUN FROM 1 TO 100";
    } else if (v <= tooSmall.max() || v >= tooLarge.min()) {
      status = "POINTLESS. ALREADY ELIMINATED";
    } else if (v < code) {
      tooSmall.append(v);
      status = "WRONG - TOO LOW";
    } else if (v > code) {
      tooLarge.append(v);
      status = "WRONG - TOO HIGH";
    } else {
      open = true;
      status = "SAFE CRACKED IN " + cracks + " ATTEMPT";
      if (cracks != 1) status += "S";
    }
  }
}
