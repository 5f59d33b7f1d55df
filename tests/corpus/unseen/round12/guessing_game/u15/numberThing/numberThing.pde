// A4b - type in the window and press enter
// partner was away so i did it myself

int theNumber = int(random(1, 101));
int guessNum = 1;
int small = 1, big = 100;
String box = "";
String reply = "";

void setup() {
  size(640, 360);
}

void draw() {
  background(255, 228, 235);
  fill(60);
  textSize(22);
  text("Your guess: " + box, 20, 50);
  text(reply, 20, 120);
  noStroke();
  fill(255);
  rect(20, 250, 600, 50);
  fill(230, 30, 120);
  rectMode(CORNERS);
  rect(14 + small*6, 250, 20 + big*6, 300);
  rectMode(CORNER);
}

void keyReleased() {
  if (key == ENTER) {
    test(int(box));
    box = "";
  } else if (key == BACKSPACE) {
    box = "";
  } else if (key != CODED) {
    box = box + key;
  }
}

void test(int t) {
  guessNum++;
  if (t > 100 || t < 1) {
    reply = "oops, it has to be from 1 to 100";
  } else if (t > big || t < small) {
    reply = "not a smart guess, its in the white part";
  } else if (t == theNumber) {
    if (guessNum == 1) {
      reply = "yay you found it in " + guessNum + " guess";
    } else {
      reply = "yay you found it in " + guessNum + " guesses";
    }
  } else if (t < theNumber) {
    reply = "guess higher :)";
    small = t + 1;
  } else {
    reply = "guess lower :)";
    big = t - 1;
  }
}
