// Guessing game: find a number from 1 to 100.
// The red part of the bar is where the number can still be; the black part is ruled out.

final int LOWEST = 1;
final int HIGHEST = 100;
final int BAR_LEFT = 50;
final int BAR_TOP = 120;
final int BAR_HEIGHT = 50;
final int CELL_WIDTH = 5;

int secret;
int low = LOWEST;
int high = HIGHEST;
int guesses = 0;
String message = "I am thinking of a number from 1 to 100.";

// Opens the window and picks the secret.
void setup() {
  size(600, 240);
  secret = int(random(LOWEST, HIGHEST + 1));
}

// Takes one guess per frame. The window only changes when draw() returns,
// so the first frame asks nothing, and every later one asks before it draws.
void draw() {
  if (frameCount > 1) {
    message = respondTo(getInt("Your guess:"));
  }
  background(255);
  fill(0);
  textSize(22);
  textAlign(CENTER);
  text(message, width / 2, 70);
  drawBar();
}

// Updates the game with one guess, and returns what to tell the player.
String respondTo(int guess) {
  if (guess < LOWEST || guess > HIGHEST) {
    return "Error: a guess must be from 1 to 100.";
  }
  guesses++;
  if (guess == secret) {
    low = guess;
    high = guess;
    noLoop();
    return "Correct! You found it in " + guesses + (guesses == 1 ? " guess." : " guesses.");
  }
  if (guess < low || guess > high) {
    return "Bad guess: that number was already ruled out.";
  }
  if (guess < secret) {
    low = guess + 1;
    return "Guess higher.";
  }
  high = guess - 1;
  return "Guess lower.";
}

// Draws the whole range in black, what is left of it in red, and a scale below.
void drawBar() {
  noStroke();
  fill(0);
  rect(leftEdge(LOWEST), BAR_TOP, leftEdge(HIGHEST + 1) - leftEdge(LOWEST), BAR_HEIGHT);
  fill(220, 0, 0);
  rect(leftEdge(low), BAR_TOP, leftEdge(high + 1) - leftEdge(low), BAR_HEIGHT);
  fill(0);
  textSize(14);
  for (int number : new int[] {1, 25, 50, 75, 100}) {
    text(number, leftEdge(number) + CELL_WIDTH / 2, BAR_TOP + BAR_HEIGHT + 20);
  }
}

// Returns where a number's part of the bar begins.
int leftEdge(int number) {
  return BAR_LEFT + (number - LOWEST) * CELL_WIDTH;
}
