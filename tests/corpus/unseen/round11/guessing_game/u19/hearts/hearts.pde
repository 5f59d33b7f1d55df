// ~ Guess My Number ~
// extras: menu with easy/hard and lives (only real misses cost a life)
// pink dots are numbers it could still be

final int MENU = 0, PLAY = 1, DONE = 2;
int screen = MENU;
int lives, secretNum, made;
int lowest = 1, highest = 100;
String keys = "", top = "", bottom = "";

void setup() {
  size(840, 300);
  secretNum = int(random(100) + 1);
  noStroke();
}

void draw() {
  background(255, 240, 245);
  fill(90, 20, 60);
  textSize(22);
  if (screen == MENU) {
    text("Choose a difficulty", 40, 90);
    text("Press 1 for easy (20 lives)", 40, 140);
    text("Press 2 for hard (10 lives)", 40, 180);
    return;
  }
  text(top, 20, 50);
  text(bottom, 20, 85);
  if (screen == PLAY) {
    text("Guess: " + keys, 20, 260);
    text("Lives left: " + lives, 660, 260);
  }
  for (int d = 1; d <= 100; d++) {
    if (d < lowest || d > highest) {
      fill(190);
      ellipse(16 + d*8, 160, 3, 3);
    } else {
      fill(255, 20, 140);
      ellipse(16 + d*8, 160, 8, 24);
    }
  }
}

void keyPressed() {
  if (screen == MENU) {
    if (key == '1' || key == '2') {
      lives = key == '1' ? 20 : 10;
      screen = PLAY;
    }
  } else if (screen == PLAY) {
    if (key >= '0' && key <= '9' && keys.length() < 6) keys += key;
    if (key == '-' && keys.length() == 0) keys = "-";
    if (key == BACKSPACE) keys = "";
    if (key == ENTER && keys.length() > 0) {
      submit(int(keys));
      keys = "";
    }
  }
}

void submit(int n) {
  if (n < 1 || n > 100) {
    top = "Oops! That's out of range.";
    return;
  }
  if (n < lowest || n > highest) {
    top = "Oops! You already know it isn't that.";
    return;
  }
  made++;
  if (n == secretNum) {
    top = "Yay, you guessed it!";
    bottom = "It took " + made + " guess" + (made > 1 ? "es" : "") + " and you have " + lives + " HP to spare.";
    screen = DONE;
    return;
  }
  if (n > secretNum) {
    top = "A bit too high";
    highest = n - 1;
  } else {
    top = "A bit too low";
    lowest = n + 1;
  }
  lives--;
  if (lives == 0) {
    top = "Game over :( it was " + secretNum;
    screen = DONE;
  }
}
