// SAFE CRACKER - my take on the guessing game
// Enter the code (1-100) with the keyboard. The lit part of the dial
// is where the code can still be.

Dial dial;
int code;
int screen = 0; // 0 title 1 playing 2 open
int attempts;
String entry = "", status = "";

void setup() {
  size(500, 520);
  dial = new Dial(250, 210);
  code = 1 + (int)(Math.random() * 100);
  textAlign(CENTER, CENTER);
}

void draw() {
  background(18);
  fill(240);
  switch(screen) {
  case 0:
    textSize(44);
    text("SAFE CRACKER", 250, 200);
    textSize(16);
    text("press any key to start", 250, 280);
    break;
  case 1:
    textSize(18);
    text(status, 250, 420);
    text("CODE [" + entry + "]", 250, 470);
    dial.display();
    break;
  case 2:
    textSize(32);
    text("CLICK! You cracked it!", 250, 220);
    textSize(18);
    text(attempts + " " + plural("guess", attempts) + " used", 250, 280);
    break;
  }
}

String plural(String w, int k) {
  if (k == 1) return w;
  return w + "es";
}

void keyTyped() {
  if (screen == 0) {
    screen = 1;
  } else if (screen == 1) {
    if (key == '\n') {
      if (!entry.equals("")) submit(int(entry));
      entry = "";
    } else if (key == BACKSPACE) {
      entry = "";
    } else if (Character.isDigit(key) || key == '-') {
      entry = entry + key;
    }
  }
}

void submit(int v) {
  if (v != constrain(v, 1, 100)) {
    status = "Invalid: the dial only goes from 1 to 100";
    return;
  }
  if (v < dial.first || v > dial.last) {
    status = "You had ruled that out already...";
    return;
  }
  attempts++;
  if (v == code) {
    screen = 2;
  } else if (code > v) {
    status = "The code is above " + v;
    dial.first = v + 1;
  } else {
    status = "The code is below " + v;
    dial.last = v - 1;
  }
}
