/*
Program: Number Hunt
Purpose: user hunts for a random number with the help of a bar
*/

final int SCALE = 6;
int hidden;
int lowerLimit = 1;
int upperLimit = 100;
int guessTotal = 0;
String feedback = "Welcome to Number Hunt";

void setup() {
  size(640, 260);
  hidden = (int) random(1, 101);
  paintScreen();
}

void draw() {
  int userGuess = getInt("Please enter a guess:");
  guessTotal++;

  // make sure it is valid
  if (userGuess == hidden) {
    feedback = "You are correct. It took " + guessTotal + plural();
    noLoop();
  } else if (userGuess <= 1 || userGuess >= 100) {
    feedback = "Invalid entry. Stay between 1 and 100.";
  } else if (userGuess < lowerLimit || userGuess > upperLimit) {
    feedback = "That is not a sensible guess any more.";
  } else if (userGuess > hidden) {
    feedback = "Please guess higher.";
    upperLimit = userGuess - 1;
  } else {
    feedback = "Please guess lower.";
    lowerLimit = userGuess + 1;
  }
  paintScreen();
}

String plural() {
  if (guessTotal == 1) {
    return " guess.";
  }
  return " guesses.";
}

void paintScreen() {
  background(235);
  for (int i = 1; i <= 100; i++) {
    if (i < lowerLimit || i > upperLimit) {
      stroke(0);
      fill(0);
    } else {
      stroke(200, 0, 0);
      fill(200, 0, 0);
    }
    rect(14 + i * SCALE, 150, SCALE, 60);
  }
  fill(0, 0, 120);
  textSize(22);
  text(feedback, 20, 70);
}
