// Graphical guessing game
// was trying to split it into functions, ran out of class time

int target;
int lowEnd = 1;
int highEnd = 100;

void setup() {
  size(600, 200);
  target = random(1, 100);
  int guesses = 0;
}

void draw() {
  int g = getInt("Guess:");
  guesses++;
  compare(g);
  drawRange();
}

void compare(int g) {
  if (g < target) {
    println("Guess higher");
    lowEnd = g;
  } else if (g > target) {
    println("Guess lower");
    highEnd = g;
  } else {
    println("You won in " + guesses + " guesses");
  }
}

void checkBad() {
  // ???
}
