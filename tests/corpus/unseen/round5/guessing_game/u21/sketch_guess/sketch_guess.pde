int secret;
String typed = "";
String msg = "Type a number 1-100 and hit ENTER";
boolean over = false;

void setup() {
  size(400, 300);
  secret = int(random(1, 101));
  textAlign(CENTER);
  textSize(20);
}

void draw() {
  background(30, 60, 120);
  fill(255);
  text(msg, 200, 100);
  text(typed, 200, 180);
}

void keyPressed() {
  if (over) return;
  if (key >= '0' && key <= '9') {
    typed += key;
  } else if (key == ENTER && typed.length() > 0) {
    int g = int(typed);
    typed = "";
    if (g < secret) {
      msg = g + " is too low";
    } else if (g > secret) {
      msg = g + " is too high";
    } else {
      msg = "YOU GOT IT!";
      over = true;
    }
  }
}
