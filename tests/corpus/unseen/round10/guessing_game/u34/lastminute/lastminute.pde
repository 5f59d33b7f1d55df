// guessing game w/ 10 lives. blue bar is whats left

import javax.swing.JOptionPane;
int num = int(random(1, 101));
int lives = 10;
int x1 = 0, x2 = 101;

void setup() {
  size(505, 100);
  background(0, 120, 255);
}

void draw() {
  int g = 0;
  try {
    g = Integer.parseInt(JOptionPane.showInputDialog("Guess! Lives: " + lives));
  } catch (Exception e) {
    exit();
    return;
  }

  if (g > 100) {
    JOptionPane.showMessageDialog(null, "Invalid, the max is 100");
  } else if (g <= x1 || g >= x2) {
    JOptionPane.showMessageDialog(null, "Dumb guess, its not in the blue");
    lives--;
  } else if (g == num) {
    JOptionPane.showMessageDialog(null, "You beat it in " + lives + " guesses");
    noLoop();
  } else {
    lives--;
    if (g < num) x1 = g;
    else x2 = g;
    JOptionPane.showMessageDialog(null, g < num ? "Bigger!" : "Smaller!");
  }
  if (lives == 0) {
    JOptionPane.showMessageDialog(null, "You lose. " + num + " was the answer");
    noLoop();
  }
  background(255);
  noStroke();
  fill(0, 120, 255);
  rect(x1*5, 0, (x2-x1)*5, 100);
}
