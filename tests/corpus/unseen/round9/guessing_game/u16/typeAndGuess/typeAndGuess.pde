// Guessing game with no popups because they were annoying
// type then press enter

String buf = "";
String note = "";
int mine;
int a = 1, b = 100;
int howMany = 0;

void setup() {
  size(600, 320);
  mine = int(random(0, 100)) + 1;
}

void draw() {
  background(255, 235, 240);
  for (int i = 1; i <= 100; i++) {
    if (i >= a && i <= b) {
      stroke(200, 0, 120);
      strokeWeight(4);
      line(48 + i*5, 200, 48 + i*5, 280);
    } else {
      stroke(190);
      strokeWeight(1);
      line(48 + i*5, 270, 48 + i*5, 280);
    }
  }
  fill(40);
  textSize(26);
  text("Your guess: " + buf, 50, 60);
  text(note, 50, 130);
}

void keyReleased() {
  if (keyCode == ENTER) {
    int v = int(buf);
    buf = "";
    howMany++;
    if (v > 100) {
      note = "Error, 100 is the max";
    } else if (v == mine) {
      note = "Yay you won! It took " + howMany;
      if (howMany == 1) {
        note += " guess";
      } else {
        note += " guesses";
      }
    } else if (v < a || v > b) {
      note = "Pointless guess, use the pink bit";
    } else if (v < mine) {
      note = "Nope, higher";
      a = v + 1;
    } else {
      note = "Nope, lower";
      b = v - 1;
    }
  } else if (key == BACKSPACE) {
    buf = "";
  } else if (key != CODED) {
    buf += key;
  }
}
