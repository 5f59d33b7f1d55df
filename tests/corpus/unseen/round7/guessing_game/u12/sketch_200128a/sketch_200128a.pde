// Guessing game, graphics version (done with my partner)
// keeps asking until you get the random number

int r, a, count;
int lo = 1, hi = 100;

void setup() {
  size(500, 200);
  background(200);
  r = int(random(1, 101));
}

void draw() {
  while (a != r) {
    fill(0);
    rect(50, 80, 400, 40);
    fill(220, 0, 0);
    rect(46 + lo*4, 80, (hi-lo+1)*4, 40);

    a = getInt("Enter guess");
    count = count + 1;
    if (a < 1 || a > 100) {
      println("Invalid number, it has to be between 1 and 100");
    } else if (a < lo || a > hi) {
      println("Bad guess, pay attention to the clues");
    } else if (a > r) {
      println("GUESS LOWER");
      hi = a - 1;
    } else if (a < r) {
      println("GUESS HIGHER");
      lo = a + 1;
    }
  }
  fill(0);
  textSize(20);
  text("Correct!! That took " + count + " guess(es)", 50, 50);
  noLoop();
}
