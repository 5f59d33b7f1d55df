// Curtains, a guessing game by A. Student and B. Student
// Messages go to the console. The curtains close in on the number.

Range r = new Range();
int magic = (int) random(100) + 1;
int made = 0;
boolean first = true;

void setup() {
  size(500, 150);
  println("I am thinking of a number from 1 to 100");
}

void draw() {
  if (first) {
    first = false;
  } else {
    int g = getInt("Well?");
    if (g < 1 || g > 100) {
      println("No such number in this game, it must be 1-100");
    } else if (!r.has(g)) {
      made++;
      println("That one is already behind the curtain, wasted guess");
    } else if (g == magic) {
      made++;
      print("Hooray, " + magic + " is correct. You used " + made);
      if (made == 1) {
        println(" guess.");
      } else {
        println(" guesses.");
      }
      noLoop();
    } else if (g < magic) {
      made++;
      println("Not high enough");
      r.start = g + 1;
    } else {
      made++;
      println("Too high");
      r.end = g - 1;
    }
  }
  r.show();
}
