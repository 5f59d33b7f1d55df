int secret;
String message = "I am thinking of a number from 1 to 100.";

// TODO: put a comment at the very top, with your name, the date and what the program does.

void setup() {
  size(600, 240);
  secret = int(random(1, 101));
}

// The window only changes when draw() returns, so take one guess per frame
// and never loop over guesses in here.
void draw() {
  if (frameCount > 1) {
    int guess = getInt("Your guess:");
    // TODO: set message to an error if the guess is not from 1 to 100.
    // TODO: point out a guess that earlier hints have already ruled out.
    // TODO: otherwise say whether to guess higher or lower.
    // TODO: on a win, say how many guesses it took, and call noLoop().
  }
  background(255);
  fill(0);
  textSize(22);
  text(message, 50, 70);
  // TODO: draw a bar that shows where the number can still be.
}
