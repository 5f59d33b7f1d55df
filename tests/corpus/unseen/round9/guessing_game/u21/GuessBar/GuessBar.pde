/*****************************
 * Guess Bar
 * ICS3U assignment four
 * keeps going so you can practice
 *****************************/
import static javax.swing.JOptionPane.*;

int val, lowEnd, highEnd, moves;
int timer = 0;

void setup() {
  size(540, 140);
  reset();
}

void reset() {
  val = (int)random(1, 101);
  lowEnd = 1;
  highEnd = 100;
  moves = 0;
}

void draw() {
  background(235);
  fill(20);
  rect(20, 50, 500, 40);
  fill(230, 30, 30);
  rect(15+5*lowEnd, 50, 5*(highEnd-lowEnd+1), 40);

  timer++;
  if (timer % 10 == 0) {
    int in = Integer.parseInt(showInputDialog("Take a shot:"));
    moves++;
    if (in <= 1 || in >= 100) {
      showMessageDialog(null, "Out of range!", "Error", ERROR_MESSAGE);
    } else if (in < lowEnd || in > highEnd) {
      showMessageDialog(null, "Poor guess, it could not have been that.");
    } else if (in == val) {
      showMessageDialog(null, "Excellent, you have it! " + moves + (moves == 1 ? " guess." : " guesses."));
      reset();
    } else if (in > val) {
      highEnd = in-1;
      showMessageDialog(null, "Try something smaller.");
    } else {
      lowEnd = in+1;
      showMessageDialog(null, "Try something larger.");
    }
  }
}
