// Guessing game. Keeps going so you can beat your score.
// didnt get to the bar part yet
import javax.swing.JOptionPane;

int pick, from, upto, tally;

void setup() {
  size(300, 150);
  roll();
}

void roll() {
  pick = int(random(1, 101));
  from = 1;
  upto = 100;
  tally = 0;
}

void draw() {
  background(60, 60, 160);
  textSize(26);
  text("GUESSING GAME", 45, 80);
  try {
    int v = Integer.parseInt(JOptionPane.showInputDialog("Your guess?"));
    tally++;
    String out;
    if (v < 1 || v > 100) {
      out = "Only numbers from 1 to 100 are accepted";
    } else if (v < from || v > upto) {
      out = "Bad guess - the hints ruled that out";
    } else if (v < pick) {
      from = v + 1;
      out = "Too low, guess higher";
    } else if (v > pick) {
      upto = v - 1;
      out = "Too high, guess lower";
    } else {
      out = "You got it! " + tally + (tally > 1 ? " guesses" : " guess");
      roll();
    }
    JOptionPane.showMessageDialog(null, out);
  }
  catch (Exception e) {
  }
}
