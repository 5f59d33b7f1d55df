// guessing game
// NOT DONE still need bad guess + make the bar move

int number = int(random(100));
int guess;
//int counter;

void setup() {
  size(500, 500);
  background(255);
}

void draw() {
  fill(255, 0, 0);
  rect(50, 225, 400, 50);
  guess = getInt("guess");
  if (guess > number) {
    println("lower");
  }
  if (guess < number) {
    println("higher");
  }
  if (guess == number) {
    println("correct");
    noLoop();
  }
  //fill(0);
  //rect(50, 225, guess, 50);
}
