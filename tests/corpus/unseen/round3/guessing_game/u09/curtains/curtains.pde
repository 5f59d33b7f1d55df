// Curtains close in on the number
// A. Student Jan 29
int s, g, lo = 1, hi = 100, num;
String t1 = "", t2 = "";
boolean ask;

void setup() {
  size(500, 300);
  frameRate(4);
  s = round(random(0.5, 100.49));
  //s = 42;
  println("psst " + s);
}

void draw() {
  if (ask) {
    g = getInt("Somewhere from " + lo + " to " + hi);
    num = num + 1;
    t2 = "Guesses: " + num;
    if (g == s) {
      t1 = "WINNER WINNER";
      if (num == 1) t2 = "only 1 guess";
      else t2 = num + " guesses";
      noLoop();
    } else if (g < 1 || g > 100) {
      t1 = g + " is out of range";
    } else if (g < lo || g > hi) {
      t1 = g + " is a dumb guess";
    } else if (g < s) {
      t1 = "higher than " + g;
      lo = g + 1;
    } else {
      t1 = "lower than " + g;
      hi = g - 1;
    }
  }
  ask = true;
  background(255, 255, 150);
  fill(120, 0, 40);
  rect(0, 0, (lo-1)*5, 200);
  rect(hi*5, 0, 500-hi*5, 200);
  textSize(22);
  text(t1, 20, 240);
  text(t2, 20, 275);
}
