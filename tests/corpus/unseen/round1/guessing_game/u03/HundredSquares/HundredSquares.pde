/**
 * Hundred Squares - A. Student
 * Type a number and hit enter. Squares go dark when they are impossible.
 */
boolean[] gone = new boolean[101];
int target, attempts;
String typed = "";
String line1 = "Type a number, then ENTER";
boolean finished = false;

void setup() {
  size(420, 540);
  target = floor(random(100)) + 1;
}

void draw() {
  background(245);
  textAlign(CENTER, CENTER);
  textSize(13);
  for (int n = 1; n <= 100; n++) {
    int x = 10 + (n - 1) % 10 * 40;
    int y = 10 + (n - 1) / 10 * 40;
    if (gone[n]) fill(70);
    else fill(140, 230, 140);
    rect(x, y, 40, 40);
    fill(0);
    text(n, x + 20, y + 20);
  }
  textSize(17);
  text(line1, width/2, 450);
  if (!finished) text("> " + typed, width/2, 495);
}

void keyPressed() {
  if (finished) return;
  if ((key >= '0' && key <= '9' || key == '-') && typed.length() < 6) {
    typed += key;
  } else if (key == BACKSPACE) {
    typed = "";
  } else if ((key == ENTER || key == RETURN) && typed.length() > 0) {
    check(int(typed));
    typed = "";
  }
}

void check(int n) {
  if (n < 1 || n > 100) {
    line1 = n + " is not on the board!";
    return;
  }
  if (gone[n]) {
    line1 = "That square was eliminated earlier.";
    return;
  }
  attempts++;
  if (n == target) {
    finished = true;
    line1 = "Bingo! Solved in " + attempts + (attempts == 1 ? " attempt." : " attempts.");
  } else if (target > n) {
    line1 = "My number is bigger than " + n;
    for (int i = 1; i <= n; i++) gone[i] = true;
  } else {
    line1 = "My number is smaller than " + n;
    for (int i = n; i <= 100; i++) gone[i] = true;
  }
}
