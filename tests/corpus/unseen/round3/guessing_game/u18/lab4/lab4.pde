// lab 4 guessing game
// A. Student
int rand = int(random(1, 100));
int lower = 0, upper = 101;
int amount = 0;
String s = "";

void setup() {
  size(505, 300);
}

void draw() {
  if (frameCount % 10 == 0) {
    int in = getInt("Type a number");
    amount++;
    if (in < 1 || in > 100) {
      s = "Not allowed! 1 to 100 please";
    } else if (in <= lower) {
      s = "Bad guess! Were you listening?";
    } else if (in < rand) {
      s = "Nope, higher";
      lower = in;
    } else if (in > rand) {
      s = "Nope, lower";
      upper = min(upper, in);
    } else {
      s = "That's the one! You used " + amount + " guesses";
      noLoop();
    }
  }
  background(255);
  fill(255, 0, 0);
  rect(0, 200, 505, 60);
  fill(0);
  rect(0, 200, lower*5, 60);
  rect(upper*5, 200, 505, 60);
  text(s, 30, 100);
}
