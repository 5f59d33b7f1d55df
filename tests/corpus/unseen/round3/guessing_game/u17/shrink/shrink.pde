// Shrinking bar game by A. Student
int z = (int)random(1, 101);
int from = 1, upto = 100, count;
String line1 = "Find the number";

void setup() {
  size(540, 180);
}

void draw() {
  if (frameCount > 1) check();
  background(240);
  fill(0);
  text(line1, 20, 40);
  rect(20, 90, 500, 40);
  fill(230, 0, 0);
  rect(20, 90, (upto - from + 1) * 5, 40);
}

void check() {
  int g = getInt("Next guess");
  if (g <= 1 || g >= 100) {
    line1 = "Out of range, try again";
    if (g != z) return;
  }
  count++;
  if (g == z) {
    line1 = "Yes! You got it in " + count + " guess";
    if (count > 1) line1 += "es";
    noLoop();
  } else if (g < from || g > upto) {
    line1 = "Useless guess, already excluded";
  } else if (g < z) {
    line1 = "Your guess is low";
    from = g + 1;
  } else {
    line1 = "Your guess is high";
    upto = g - 1;
  }
}
