import javax.swing.JOptionPane;

public class GJ {
  public static void main(String[] args) {
    say("Gray Jack rules: you are given two cards from 1 to 10.\nAsk for more to get close to 21. Over 21 loses, otherwise the bigger hand wins.");
    do {
      int mine = takeHits(pick(), pick());
      int comp = pick() + 15;
      say("You: " + mine + "\nComputer: " + comp + "\n" + outcome(mine, comp));
    } while (yes("Another game? (y or n)"));
    System.exit(0);
  }
  // popup with the text s
  static void say(String s) {
    JOptionPane.showMessageDialog(null, s);
  }
  // question in, true/false out
  static boolean yes(String s) {
    String r = JOptionPane.showInputDialog(s);
    return r != null && r.equalsIgnoreCase("y");
  }
  // one card out
  static int pick() {
    return (int) (10 * Math.random()) + 1;
  }
  // two cards in, final total out
  static int takeHits(int a, int b) {
    String cards = a + " + " + b;
    int t = a + b;
    while (t < 21 && yes("Your cards: " + cards + " = " + t + "\nTake a hit? (y or n)")) {
      int c = pick();
      cards += " + " + c;
      t += c;
    }
    return t;
  }
  // totals in, sentence out
  static String outcome(int m, int c) {
    if (m > 21) return "You busted so the computer wins.";
    if (c > 21) return "The computer busted so you win.";
    if (m > c) return "You win.";
    if (m < c) return "The computer wins.";
    return "Tie.";
  }
}
