//HiLo
//Computer Science 10
//guess the number in as few goes as you can

int secretNumber;
int numberOfGuesses = 1;
int leftSide = 1;
int rightSide = 100;
String feedback = "Good luck";

void setup() {
  size(700, 350);
  secretNumber = int(random(1, 101));
  picture();
}

void draw() {
  int userGuess = getInt("Pick a number please:");
  numberOfGuesses = numberOfGuesses + 1;

  if (userGuess == secretNumber) {
    feedback = "Congratulations, you got it in " + numberOfGuesses + " guess(es)";
    noLoop();
  } else if (userGuess > 100 || userGuess < 1) {
    feedback = "Oops, numbers must be from 1 to 100";
  } else if (userGuess > rightSide || userGuess < leftSide) {
    feedback = "Not a smart guess. Stay inside the green";
  } else if (userGuess > secretNumber) {
    feedback = "Too big, try a lower one";
    rightSide = userGuess - 1;
  } else {
    feedback = "Too small, try a higher one";
    leftSide = userGuess + 1;
  }
  picture();
}

void picture() {
  background(0);
  rectMode(CORNERS);
  fill(90, 0, 0);
  rect(50, 220, 650, 280);
  fill(0, 220, 0);
  rect(map(leftSide-1, 0, 100, 50, 650), 220, map(rightSide, 0, 100, 50, 650), 280);
  fill(255);
  textSize(24);
  text(feedback, 50, 110);
}
