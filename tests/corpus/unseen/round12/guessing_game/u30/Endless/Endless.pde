// Number guesser with popups
// white strip = where to look
import javax.swing.*;

int s, l, h, c;

void setup() {
  size(520, 120);
  reset();
}

void reset() {
  s = int(random(2, 100));
  l = 1;
  h = 100;
  c = 0;
}

void pop1(String m) {
  JOptionPane.showMessageDialog(null, m);
}

void draw() {
  if (frameCount > 2) {
    try {
      int g = Integer.parseInt(JOptionPane.showInputDialog(null, "Guess a number between 1 and 100"));
      c++;
      if (g <= 1 || g >= 100) {
        pop1("Out of range!");
      } else if (g < l || g > h) {
        pop1("Bad guess! That was ruled out before.");
      } else if (g < s) {
        l = g + 1;
        pop1("Too low!");
      } else if (g > s) {
        h = g - 1;
        pop1("Too high!");
      } else {
        pop1("You win! " + c + " " + (c == 1 ? "guess" : "guesses"));
        reset();
      }
    }
    catch (Exception e) {
    }
  }
  background(0, 70, 50);
  fill(0);
  rect(10, 40, 500, 40);
  fill(255);
  rect(5 + l*5, 40, (h-l+1)*5, 40);
}
