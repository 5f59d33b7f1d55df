// Guessing Game, 4b
// ran out of time, the win screen and the bar still have a bug

int randomNum = int(random(1, 101));
int lowerLimit = 1;
int upperLimit = 100;

void setup() {
  size(500, 300);
}

void draw() {
  background(255);
  int guess = getInt("Guess a number");
  int numGuesses = 0;
  numGuesses++;
  fill(0);
  textSize(20);
  if (guess < 1 && guess > 100) {
    text("Out of range", 30, 60);
  } else if (guess == randomNum) {
    text("You guessed right! It took " + numGuesses + " guesses", 30, 60);
    noLoop();
  } else if (guess < randomNum) {
    text("Guess higher", 30, 60);
    lowerLimit = guess;
  } else {
    text("Guess lower", 30, 60);
    upperLimit = guess;
  }
  text("Between " + lowerLimit + " and " + upperLimit, 30, 200);
  //rangeBar();
}

void rangeBar() {
  fill(255, 0, 0);
  //rect(lowerLimit, 150, upperLimit
}

void badGuess() {
  // TODO
}
