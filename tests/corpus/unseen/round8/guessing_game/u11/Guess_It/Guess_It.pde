/**
 Guess It
 type in the window and press enter. green = still possible
 */
int myNum;
int guesses = 1;
int small = 1;
int big = 100;
String box = "";
String top = "Guess It!";

void setup() {
  size(520, 260);
  myNum = ceil(random(0, 100));
}

void draw() {
  background(0);
  for (int i = 1; i <= 100; i++) {
    if (i >= small && i <= big) {
      stroke(0, 255, 0);
    } else {
      stroke(70);
    }
    strokeWeight(3);
    line(8+i*5, 190, 8+i*5, 235);
  }
  fill(255);
  textSize(22);
  text(top, 15, 50);
  text("Your number: " + box, 15, 120);
}

void keyReleased() {
  if (key == ENTER) {
    check(int(box));
    box = "";
  } else if (key == BACKSPACE) {
    box = "";
  } else if (key != CODED) {
    box = box + key;
  }
}

void check(int x) {
  guesses++;
  if (x < 1 || x > 100) {
    top = "Out of bounds!";
  } else if (x < small || x > big) {
    top = "Come on, that one makes no sense";
  } else if (x < myNum) {
    top = "Aim higher";
    small = x + 1;
  } else if (x > myNum) {
    top = "Aim lower";
    big = x - 1;
  } else {
    top = "You guessed it in " + guesses + " guesses!";
    //noLoop();  this made the message not come up
  }
}
