// T. Student & U. Student
// Guess the number. Black blocks cover up the numbers that are gone.
int ans = int(random(100) + 1);
int L = 0, R = 101, tally = 0;
String note = "Here we go";

void setup() {
  size(500, 200);
  noStroke();
}

void draw() {
  if (frameCount > 1) {
    int v = getInt("Next guess?");
    tally += 1;
    if (v < 1 || v > 100) {
      note = "No can do, only 1 to 100 counts";
    } else if (v <= L || v >= R) {
      note = "Bad guess! That part is gone already";
    } else if (v < ans) {
      L = v;
      note = "Needs to be higher";
    } else if (v > ans) {
      R = v;
      note = "Needs to be lower";
    } else {
      note = "That's it! Solved in " + tally + (tally == 1 ? " guess" : " guesses");
      noLoop();
    }
  }
  background(255);
  fill(255, 0, 0);
  rect(0, 120, width, 50);
  fill(0);
  rect(0, 120, L / 100 * width, 50);
  rect(width, 120, -((101 - R) / 100 * width), 50);
  text(note, 20, 60);
}
