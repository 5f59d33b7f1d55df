// Name: A. Student
// Purpose: graphical number guesser

int theNumber;
int lowest = 1;
int highest = 100;
int numGuesses = 0;

void setup() {
  size(520, 260);
  theNumber = int(random(1, 101));
  background(255);
  drawRange();
}

void draw() {
  int myGuess = getInt("Pick a whole number");
  numGuesses++;
  background(255);
  fill(0);
  textSize(18);
  if (myGuess < 1 || myGuess > 100) {
    text("Please keep it within 1 and 100", 10, 40);
  } else if (myGuess < lowest || myGuess > highest) {
    text("That was not a smart guess", 10, 40);
  } else if (myGuess < theNumber) {
    lowest = myGuess + 1;
    text("You need a higher number", 10, 40);
  } else if (myGuess > theNumber) {
    highest = myGuess - 1;
    text("You need a lower number", 10, 40);
  } else {
    text("Yes!! You got it!", 10, 40);
    if (numGuesses == 1) {
      text("That was 1 guess", 10, 70);
    } else {
      text("That was " + numGuesses + " guesses", 10, 70);
    }
  }
  drawRange();
}

void drawRange() {
  fill(255, 0, 0);
  rect(10, 150, 500, 30);
  fill(0);
  rect(5 + lowest * 5, 150, (highest - lowest + 1) * 5, 30);
}
