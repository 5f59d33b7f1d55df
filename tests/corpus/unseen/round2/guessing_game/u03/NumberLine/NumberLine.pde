// Number line game - D. Student - Jan 29
// I didnt like the popups so you type right in the window and hit enter

int target, left = 0, right = 101, used = 0;
String typed = "";
String reply = "Type a number and press ENTER";
boolean over = false;

void setup() {
  size(800, 320);
  target = floor(random(100)) + 1;
}

void draw() {
  background(20, 24, 50);
  fill(255);
  textSize(24);
  text(reply, 40, 50);
  if (!over) text("> " + typed, 40, 100);
  stroke(255);
  strokeWeight(1);
  line(px(0), 220, px(101), 220);
  textSize(12);
  for (int i = 0; i <= 100; i += 10) {
    line(px(i), 212, px(i), 228);
    text(i, px(i) - 6, 248);
  }
  stroke(0, 255, 160);
  strokeWeight(8);
  line(px(left + 1), 195, px(right - 1), 195);
}

float px(int n) {
  return map(n, 0, 101, 40, 760);
}

void keyPressed() {
  if (over) return;
  if (((key >= '0' && key <= '9') || key == '-') && typed.length() < 7) {
    typed += key;
  } else if (key == BACKSPACE && typed.length() > 0) {
    typed = typed.substring(0, typed.length() - 1);
  } else if ((key == ENTER || key == RETURN) && typed.length() > 0) {
    check(int(typed));
    typed = "";
  }
}

void check(int n) {
  if (n <= 0 || n >= 101) {
    reply = "Invalid! 1 to 100 only.";
  } else if (n <= left || n >= right) {
    reply = "We ruled that out earlier. Look at the green line.";
  } else {
    used++;
    if (n < target) {
      left = n;
      reply = "My number is bigger than " + n;
    } else if (n > target) {
      right = n;
      reply = "My number is smaller than " + n;
    } else {
      over = true;
      reply = "Yes, " + n + " is it! Found in " + used + (used == 1 ? " try." : " tries.");
    }
  }
}
