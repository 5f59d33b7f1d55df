// Hundred Chart Guesser
// Type a number in the window and hit ENTER.
// Squares go dark when they can't be the answer any more.

boolean[] crossed = new boolean[101];
int target;
int used = 0;
String typing = "";
String feedback = "Type a number and press ENTER";
boolean finished = false;

void setup() {
  size(440, 560);
  target = floor(random(100)) + 1;
  textAlign(CENTER, CENTER);
}

void draw() {
  background(235);
  textSize(13);
  for (int n = 1; n <= 100; n++) {
    int x = 20 + ((n - 1) % 10) * 40;
    int y = 20 + ((n - 1) / 10) * 40;
    if (finished && n == target) {
      fill(255, 215, 0);
    } else if (crossed[n]) {
      fill(70);
    } else {
      fill(140, 220, 150);
    }
    rect(x, y, 40, 40);
    fill(0);
    text(n, x + 20, y + 20);
  }
  textSize(18);
  text(feedback, width / 2, 460);
  if (!finished) {
    text("> " + typing, width / 2, 510);
  }
}

void keyPressed() {
  if (finished) {
    return;
  }
  if ((key >= '0' && key <= '9') || (key == '-' && typing.length() == 0)) {
    if (typing.length() < 6) {
      typing += key;
    }
  } else if (key == BACKSPACE && typing.length() > 0) {
    typing = typing.substring(0, typing.length() - 1);
  } else if ((key == ENTER || key == RETURN) && typing.length() > 0) {
    check(int(typing));
    typing = "";
  }
}

void check(int n) {
  if (n < 1 || n > 100) {
    feedback = n + " is not on the chart. Use 1 to 100.";
    return;
  }
  used++;
  if (crossed[n]) {
    feedback = "Oops, " + n + " is crossed off already.";
  } else if (n == target) {
    finished = true;
    feedback = "You got it in " + used + (used == 1 ? " guess!" : " guesses!");
  } else if (n < target) {
    feedback = "Not " + n + ". Guess higher.";
    for (int i = 1; i <= n; i++) {
      crossed[i] = true;
    }
  } else {
    feedback = "Not " + n + ". Guess lower.";
    for (int i = n; i <= 100; i++) {
      crossed[i] = true;
    }
  }
}
