/* HiLo
 * F. Student + G. Student
 * Keeps asking until you get the mystery number, with a bar */
import javax.swing.JOptionPane;

int mystery;
int bottom = 1, top = 100;

void setup() {
  size(520, 200);
  mystery = (int) random(1, 101);
}

void draw() {
  int g = -1;
  int total = 0;
  while (g != mystery) {
    background(255);
    fill(0);
    rect(10, 80, 500, 40);
    fill(220, 0, 0);
    rect(5 + bottom * 5, 80, (top - bottom + 1) * 5, 40);
    g = getInt("Number please:");
    total = total + 1;
    if (g < 1 || g > 100) {
      say("Not allowed. It has to be from 1 to 100.");
    } else if (g < bottom || g > top) {
      say("That goes against the hints I gave you.");
    } else if (g < mystery) {
      say("Too low");
      bottom = g + 1;
    } else if (g > mystery) {
      say("Too high");
      top = g - 1;
    }
  }
  String word = "guesses";
  if (total == 1) {
    word = "guess";
  }
  say("Congrats, you won with " + total + " " + word);
  noLoop();
}

void say(String t) {
  JOptionPane.showMessageDialog(null, t);
}
