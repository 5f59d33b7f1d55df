// 4b guessing - A. Student
// red = still possible
int secret = 1 + int(random(100));
int lo = 1;
int hi = 100;
int n = 0;
String out = "";

void setup() {
  size(700, 200);
  textSize(20);
}

void draw() {
  if (frameCount >= 2) {
    int g = getInt("Guess (1-100):");
    n += 1;
    if (g > 100) {
      out = "Invalid entry, stay within the limits";
    } else if (g < lo || g > hi) {
      out = "Bad guess, you knew that was wrong";
    } else if (g > secret) {
      out = "You need to guess higher";
      hi = g - 1;
    } else if (g < secret) {
      out = "You need to guess lower";
      lo = g + 1;
    } else {
      out = "Congrats, solved in " + n + (n > 1 ? " guesses" : " guess");
      noLoop();
    }
  }
  background(255);
  fill(0);
  text(out, 50, 40);
  rect(50, 90, 600, 50);
  fill(255, 0, 0);
  rect(map(lo-1, 0, 100, 50, 650), 90, (hi-lo+1)*6, 50);
}
