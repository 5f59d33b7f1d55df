// guessing game
// A. Student
int r = int(random(1, 101));
int low = 1;
int high = 100;
int guesses = 0;
String words = "good luck";

void setup() {
  size(500, 200);
}
void draw() {
  if (frameCount > 1) {
    int guess = getInt("enter guess");
    guesses++;
    if (guess < 1 || guess > 100) {
      words = "error: keep it between 1 and 100";
    } else if (guess < low || guess > high) {
      words = "bad guess, look at the bar";
    } else if (guess < r) {
      words = "go higher";
      low = guess + 1;
    } else if (guess > r) {
      words = "go lower";
      high = guess - 1;
    } else {
      words = "you got it in " + guesses + " guess(es)";
      noLoop();
    }
  }
  background(0);
  fill(255, 0, 0);
  rect(low*5-5, 100, (high-low+1)*5, 50);
  fill(255);
  text(words, 20, 50);
}
