/* Creative Coding week 6 - keyboard input
 Guess the number: type it and press ENTER. by Noor */

int target;
int turns = 0;
String typed = "";
String msg = "I have a number from 1 to 100";
boolean over = false;

void setup() {
  size(500, 300);
  textAlign(CENTER);
  target = int(random(100)) + 1;
}

void draw() {
  background(250, 240, 210);
  fill(40);
  textSize(20);
  text(msg, width/2, 80);
  if (!over) {
    text("Type a guess, then ENTER", width/2, 260);
    textSize(48);
    text(typed + "_", width/2, 180);
  }
}

void keyPressed() {
  if (over) {
    return;
  }
  if (key >= '0' && key <= '9') {
    typed = typed + key;
  } else if (key == BACKSPACE) {
    typed = "";
  } else if ((key == ENTER || key == RETURN) && typed.length() > 0) {
    int n = int(typed);
    typed = "";
    turns++;
    if (n < target) {
      msg = "Aim higher than " + n;
    } else if (n > target) {
      msg = "Aim lower than " + n;
    } else {
      msg = "Bullseye! You did it in " + turns + " turns";
      over = true;
    }
  }
}
