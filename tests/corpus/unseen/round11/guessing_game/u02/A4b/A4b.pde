/* A4b Guessing game
   Period 2
   The computer picks a number and you try to find it. Red part of the bar is
   where the number could be. */

int number = int(random(1, 101));
int guess = 0;
int low = 1;
int high = 100;
int count = 0;

void setup() {
  size(600, 250);
}

void draw() {
  while (guess != number) {
    background(255);
    fill(0);
    rect(50, 100, 500, 40);
    fill(255, 0, 0);
    rect(50 + (low-1)*5, 100, (high-low+1)*5, 40);

    guess = getInt("Enter your guess");
    count++;
    if (guess < 1 || guess > 100) {
      println("ERROR: out of range");
    } else if (guess < low || guess > high) {
      println("Bad guess, pay attention to the hints");
    } else if (guess < number) {
      println("Guess Higher");
      low = guess + 1;
    } else if (guess > number) {
      println("Guess Lower");
      high = guess - 1;
    }
  }
  fill(0);
  textSize(22);
  if (count == 1) {
    text("Correct! It took you 1 guess.", 50, 60);
  } else {
    text("Correct! It took you " + count + " guesses.", 50, 60);
  }
  noLoop();
}
