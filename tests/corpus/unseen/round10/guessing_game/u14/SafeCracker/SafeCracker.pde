/* SAFE CRACKER
 Click the keypad (or type) to enter the combination, then OK.
 The gold slice of the dial is where the combination can be. */

String[] keys = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "C", "0", "OK"};
String entry = "", lcd = "Find the combination (1-100)";
int combo = (int) random(1, 101);
int mn = 1, mx = 100, used = 0;
boolean unlocked = false;

void setup() {
  size(600, 400);
  textAlign(CENTER, CENTER);
}

void draw() {
  background(#3A3F44);
  fill(#111111);
  ellipse(170, 220, 270, 270);
  fill(#FFC830);
  arc(170, 220, 270, 270, radians((mn-1)*3.6 - 90), radians(mx*3.6 - 90), PIE);
  textSize(20);
  for (int i=0; i<12; i++) {
    fill(210);
    rect(380 + i%3*60, 130 + i/3*60, 54, 54);
    fill(0);
    text(keys[i], 407 + i%3*60, 157 + i/3*60);
  }
  fill(#7CFF7C);
  text(lcd, 300, 35);
  text(entry, 467, 100);
}

void mousePressed() {
  if (mouseX > 380 && mouseX < 560 && mouseY > 130 && mouseY < 370)
    press(keys[(mouseY-130)/60*3 + (mouseX-380)/60]);
}

void keyTyped() {
  if (key == '\n') press("OK");
  else if (key == BACKSPACE) press("C");
  else if (Character.isDigit(key) || key == '-') press("" + key);
}

void press(String k) {
  if (unlocked) return;
  if (k.equals("C")) entry = "";
  else if (!k.equals("OK")) entry += k;
  else if (!entry.equals("")) {
    int e = int(entry);
    entry = "";
    used++;
    if (e > 100 || e < 1) lcd = "ERROR: NO SUCH NUMBER ON THE DIAL";
    else if (e < mn || e > mx) lcd = "BAD GUESS: STAY IN THE GOLD";
    else if (e < combo) {
      lcd = "TOO LOW - GO HIGHER";
      mn = e+1;
    } else if (e > combo) {
      lcd = "TOO HIGH - GO LOWER";
      mx = e-1;
    } else {
      unlocked = true;
      lcd = "YOU CRACKED IT IN " + used + " " + (used > 1 ? "TRIES" : "TRY");
    }
  }
}
