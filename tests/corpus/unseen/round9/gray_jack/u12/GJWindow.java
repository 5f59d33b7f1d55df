import javax.swing.JOptionPane;

public class GJWindow {

  // main loop
  public static void main(String[] args) {
    say("Gray Jack rules\nYou get two cards from 1 to 10 and can hit for more.\nClosest to 21 wins, over 21 is a bust.");
    int button;
    do {
      int total = playHand(rnd(1, 10), rnd(1, 10));
      int dealer = 15 + rnd(1, 10);
      say("Your hand: " + total + "\nDealer hand: " + dealer + "\n" + whoWon(total, dealer));
      button = JOptionPane.showConfirmDialog(null, "Play again?", "Gray Jack", JOptionPane.YES_NO_OPTION);
    } while (button == JOptionPane.YES_OPTION);
    System.exit(0);
  }

  // pops up the text because i got tired of typing it
  static void say(String text) {
    JOptionPane.showMessageDialog(null, text);
  }

  // returns a random int from lo to hi
  static int rnd(int lo, int hi) {
    return lo + (int) (Math.random() * (hi - lo + 1));
  }

  // takes the two starting cards, does the hits, returns the total
  static int playHand(int a, int b) {
    int total = a + b;
    String msg = "Your cards are " + a + " and " + b + ".";
    while (total < 21) {
      String in = JOptionPane.showInputDialog(msg + "\nYour hand: " + total + "\nType hit or stay");
      if (in == null || !in.trim().equalsIgnoreCase("hit"))
        return total;
      int c = rnd(1, 10);
      total += c;
      msg = "You drew " + c + ".";
    }
    say(msg + (total == 21 ? " Gray Jack!" : " Thats a bust."));
    return total;
  }

  // takes the totals and returns the sentence for the last box
  static String whoWon(int t, int d) {
    if (t > 21) return "Dealer wins.";
    if (d > 21) d = 0;
    if (t > d) return "You win!";
    if (t < d) return "Dealer wins.";
    return "Tie game.";
  }
}
