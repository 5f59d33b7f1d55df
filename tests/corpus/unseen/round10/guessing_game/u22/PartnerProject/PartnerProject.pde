/* Partner project - guessing game
 * one of us did the Zone class and the other did the questions
 * keeps your record if you play more than once
 */
import javax.swing.JOptionPane;

Zone zone;
IntList history;
int mystery;
int record = 0;
int wait = 0;

void setup() {
  size(660, 240);
  frameRate(10);
  newGame();
}

void newGame() {
  zone = new Zone();
  history = new IntList();
  mystery = new java.util.Random().nextInt(100) + 1;
}

void draw() {
  background(255, 250, 240);
  zone.display();
  wait++;
  if (wait % 3 == 0) ask();  // lets the window catch up
}

void ask() {
  int g = getInt("Make a guess");
  if (g < 1 || g > 100) {
    popup("Sorry, guesses have to be from 1 to 100.");
    return;
  }
  history.append(g);
  if (g != mystery) {
    if (!zone.contains(g)) popup("Think! The clues rule that out.");
    else if (g < mystery) {
      popup("That's not correct. You need to go higher.");
      zone.start = g + 1;
    } else {
      popup("That's not correct. You need to go lower.");
      zone.end = g - 1;
    }
    return;
  }
  int k = history.size();
  if (record == 0 || k < record) record = k;
  popup("That's correct! " + mystery + " took you " + k + (k == 1 ? " guess" : " guesses") + ".\nRecord: " + record);
  if (JOptionPane.showConfirmDialog(null, "Play again?", "Guessing Game", JOptionPane.YES_NO_OPTION) == JOptionPane.YES_OPTION) newGame();
  else exit();
}

void popup(String words) {
  JOptionPane.showMessageDialog(null, words);
}
