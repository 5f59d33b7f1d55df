int secret;
int lo = 1;
int hi = 100;
int tries = 0;
boolean ask = false;
String msg = "I am thinking of a number";

void setup() {
  size(700, 300);
  secret = round(random(0.5, 100.49));
  textSize(24);
}

void draw() {
  if (ask) {
    int g = getInt("Number?");
    if (g > 100 || g <= 0) {
      msg = "Invalid. It has to be from 1-100";
    } else {
      tries += 1;
      if (g == secret) {
        msg = "You got it in " + tries + " guesses!";
        noLoop();
      } else if (g > hi || g < lo) {
        msg = "That was a silly guess";
      } else if (g > secret) {
        msg = "Too high";
        hi = g;
      } else {
        msg = "Too low";
        lo = g;
      }
    }
  }
  ask = true;

  background(200);
  fill(0);
  text(msg, 50, 80);
  rect(50, 160, 600, 50);
  // the red part
  fill(220, 0, 0);
  rect(44 + lo*6, 160, (hi-lo+1)*6, 50);
}
