// Assignment 4b
// computer hides a number and you try and find it. red part of the bar = where it can still be
// Jan 28

int answer = int(random(1, 101));
int low = 1;
int high = 100;
int guess;
int count = 0;
String msg = "Good luck";

void setup() {
  size(600, 200);
  textSize(18);
}

void draw() {
  if (frameCount > 1) {   //so the bar shows up before the box does
    guess = getInt("Enter your guess");
    count++;
    if (guess < 1 || guess > 100) {
      msg = "ERROR thats not from 1 to 100";
    } else if (guess < low || guess > high) {
      msg = "Bad guess! Look at the bar";
    } else if (guess < answer) {
      msg = "Guess Higher";
      low = guess + 1;
    } else if (guess > answer) {
      msg = "Guess Lower";
      high = guess - 1;
    } else {
      low = guess;
      high = guess;
      if (count == 1) {
        msg = "You got it in 1 guess!";
      } else {
        msg = "You got it in " + count + " guesses!";
      }
      noLoop();
    }
  }
  background(255);
  fill(0);
  rect(50, 100, 500, 40);
  text(msg, 50, 60);
  text("1", 50, 165);
  text("100", 525, 165);
  fill(255, 0, 0);
  rect(45 + low*5, 100, (high-low+1)*5, 40);
}
