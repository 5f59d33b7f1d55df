int guess;
int tries;
int number;

void setup() {
  size(400, 400);
    background(0);
}

void draw() {
guess = getInt("Whats my number");
    number = int(random(10));
  tries++;
        background(0);
  if (guess == number) {
  text("you got it in " + tries + " tries", 100, 100);
      noLoop();
      }
    else if (guess < number) {
  text("guess higher", 100, 100);
} else {
        text("guess lower", 100, 100);
    }
 fill(255, 0, 0);
      rect(0, 300, 400, 20);
  }
