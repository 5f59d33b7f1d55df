/*
 Guess It
 A. Student
 Shows a shrinking red bar while you hunt for the number
 */
int solution, lowEnd = 1, highEnd = 100, guessCount;

void setup() {
  size(600, 320);
  solution = int(random(1, 101));
  background(255);
  panel();
}

void draw() {
  int guess = getInt("Enter a number between 1 and 100");
  guessCount++;
  background(255);
  fill(0);
  textSize(20);
  if (guess < 1 || guess > 100) {
    text("That is outside the allowed range.", 50, 60);
  } else if (guess < lowEnd || guess > highEnd) {
    text("Bad choice, it was ruled out before.", 50, 60);
  } else if (guess < solution) {
    text("Try higher", 50, 190);
    lowEnd = guess + 1;
  } else if (guess > solution) {
    text("Try lower", 50, 190);
    highEnd = guess - 1;
  } else {
    String ending = " guesses.";
    if (guessCount == 1) {
      ending = " guess.";
    }
    text("Congratulations! Done in " + guessCount + ending, 50, 60);
    noLoop();
  }
  panel();
}

// grey box with the bar on it
void panel() {
  noStroke();
  fill(190);
  rect(0, 140, 600, 180);
  fill(0);
  rect(50, 230, 500, 40);
  fill(255, 0, 0);
  rect(45 + lowEnd*5, 230, (highEnd - lowEnd + 1)*5, 40);
}
