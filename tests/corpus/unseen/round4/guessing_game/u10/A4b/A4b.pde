// K. Student  A4b
// The user guesses a number and the red bar shrinks
int number = int(random(1, 101));
int low = 1;
int high = 100;
int guesses = 0;
String message = "Good luck!";

void setup() {
  size(500, 200);
}

void draw() {
  if (frameCount > 1) {
    int guess = getInt("Enter a guess");
    guesses++;
    if (guess < 1 || guess > 100) {
      message = "That is outside 1 to 100.";
    } else if (guess == number) {
      if (guesses == 1) {
        message = "You got it in 1 guess!";
      } else {
        message = "You got it in " + guesses + " guesses!";
      }
      noLoop();
    } else {
      message = "";
      if (guess < low || guess > high) {
        message = "That was a bad guess. ";
      }
      if (guess < number) {
        message += "Try higher.";
        low = guess + 1;
      } else {
        message += "Try lower.";
        high = guess - 1;
      }
    }
  }
  background(200);
  fill(0);
  text(message, 10, 40);
  rect(0, 100, 500, 50);
  fill(255, 0, 0);
  rect(low * 5 - 5, 100, (high - low + 1) * 5, 50);
}
