/* Bar game
 * Guess from 1-100 and the bar is supposed to shrink
 */
int pick, lowEnd, highEnd, amount;
String out = "";

void setup() {
  size(600, 200);
  startOver();
}

void startOver() {
  pick = 1 + int(random(100));
  lowEnd = 1;
  highEnd = 100;
  amount = 0;
}

void draw() {
  if (frameCount != 1) {
    turn(getInt("Take a guess"));
  }
  background(255);
  fill(0);
  textSize(18);
  text(out, 20, 40);
  rect(0, 100, width, 60);
  fill(255, 0, 0);
  rect(lowEnd/101*width, 100, width - (100-highEnd)/100*width, 60);
}

void turn(int g) {
  if (g < 1 || g > 100) {
    out = "No good, that is beyond the limits (1-100).";
    return;
  }
  amount++;
  if (g < lowEnd || g > highEnd) {
    out = "Bad guess! Remember the clues.";
  } else if (g < pick) {
    out = "It's higher than " + g + ".";
    lowEnd = g + 1;
  } else if (g > pick) {
    out = "It's lower than " + g + ".";
    highEnd = g - 1;
  } else {
    if (amount == 1) out = "You win! Just 1 guess.";
    else out = "You win! Just " + amount + " guesses.";
    startOver();
  }
}
