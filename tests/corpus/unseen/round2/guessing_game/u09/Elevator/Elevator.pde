/**
 * Elevator Hunt, by J. Student
 * Find which of the 100 floors the cat is on. Lit floors are still possible.
 */
import javax.swing.*;
import java.util.Random;

Random rng = new Random();
int cat, under, above, guesses;
boolean fresh;

void setup() {
  size(300, 560);
  newGame();
}

void newGame() {
  cat = rng.nextInt(100) + 1;
  under = 0;
  above = 101;
  guesses = 0;
  fresh = true;
}

void draw() {
  if (fresh) {
    fresh = false;
  } else {
    play();
  }
  background(120, 170, 230);
  noStroke();
  for (int f = 1; f <= 100; f++) {
    if (f > under && f < above) fill(255, 220, 0);
    else fill(35);
    rect(110, 530 - f * 5, 100, 5);
  }
  fill(0);
  text("100", 80, 38);
  text("1", 92, 530);
}

void play() {
  int f = getInt("Which floor? (1-100)");
  if (f < 1 || f > 100) {
    JOptionPane.showMessageDialog(null, "Floor " + f + " doesn't exist!");
    return;
  }
  guesses++;
  if (f <= under || f >= above) {
    JOptionPane.showMessageDialog(null, "Silly choice, that floor was already eliminated.");
  } else if (f < cat) {
    under = f;
    JOptionPane.showMessageDialog(null, "Not correct. The cat is higher up.");
  } else if (f > cat) {
    above = f;
    JOptionPane.showMessageDialog(null, "Not correct. The cat is lower down.");
  } else {
    String ending = guesses == 1 ? "just one guess!" : guesses + " guesses.";
    JOptionPane.showMessageDialog(null, "You found the cat! It took " + ending);
    char again = getChar("Play again? y/n");
    if (again == 'y' || again == 'Y') newGame();
    else noLoop();
  }
}
