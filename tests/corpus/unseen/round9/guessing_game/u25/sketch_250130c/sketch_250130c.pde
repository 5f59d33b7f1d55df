int guess;
int number = int(random(1, 101));
//int guesses;

void setup() {
  size(500, 500);
}

void draw() {
  background(255);
  fill(255, 0, 0);
  rect(50, 400, 400, 30);
  fill(0);
  textSize(25);
  guess = getInt("enter");
  if (guess > number) {
    text("guess lower", 150, 200);
  }
  if (guess < number) {
    text("guess higher", 150, 200);
  }
  if (guess == number) {
    text("you got it", 150, 200);
    //text("in " + guesses
    noLoop();
  }
  if (guess < 1 && guess > 100) {
    text("error", 150, 250);
  }
  // TODO bad guess
  // TODO make the bar move
}
