//Title: Guessing Game
//Purpose: user guesses a number 1-100 and the bar shows whats left

int number = int(random(1, 101));
int low = 0;
int high = 101;
int guesses = 0;
String message = "Make your first guess";

void setup() {
  size(505, 300);
  showScreen();
}

void showScreen() {
  background(128);
  fill(200, 0, 0);
  rect(0, 200, width, 60);
  fill(0);
  rect(0, 200, low*5, 60);
  rect(high*5, 200, width-high*5, 60);
  fill(255);
  textSize(20);
  text(message, 15, 90);
}

void draw() {
  int input = getInt("Please enter a guess");

  if (input == number) {
    if (guesses == 1) {
      message = "You guessed the number in " + guesses + " guess";
    } else {
      message = "You guessed the number in " + guesses + " guesses";
    }
    //noLoop();
  } else {
    guesses++;
    if (input < 1 || input > 100) {
      message = "Error - guess is out of range";
    } else if (input <= low || input >= high) {
      message = "That is a bad guess, look at the bar";
    } else if (input < number) {
      message = "Guess Higher";
      low = input;
    } else {
      message = "Guess Lower";
      high = input;
    }
  }
  showScreen();
}
