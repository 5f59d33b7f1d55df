// L. Student
// guessing game using a while loop like we did in 4a
int pick, small = 1, big = 100, turns = 0;

void setup() {
  size(600, 150);
  pick = (int) random(1, 101);
}

void draw() {
  int g = 0;
  while (g != pick) {
    background(255);
    fill(0);
    rect(0, 50, 600, 50);
    fill(255, 0, 0);
    rect((small - 1) * 6, 50, (big - small + 1) * 6, 50);
    g = getInt("What number am I thinking of?");
    turns = turns + 1;
    if (g > 100 || g < 1) {
      println("Invalid! Keep it from 1 to 100.");
    } else if (g < small || g > big) {
      println("You should know better, that was ruled out.");
    } else if (g > pick) {
      println("Your guess was too high");
      big = g - 1;
    } else if (g < pick) {
      println("Your guess was too low");
      small = g + 1;
    }
  }
  println("That's right! You took " + turns + " guess(es).");
  noLoop();
}
