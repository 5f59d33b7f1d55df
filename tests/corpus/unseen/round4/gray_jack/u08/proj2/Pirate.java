import java.util.Scanner;

public class Pirate {
  /* prints the rules, nothing in or out */
  static void code() {
    System.out.println("Ahoy! The rules: two cards to start, take more if ye dare, but never pass 21.");
    System.out.println("Beat me total and ye win. Ties be mine.");
  }

  /* out: a card */
  static int card() {
    int c = 0;
    while (c == 0) c = (int) (Math.random() * 11);
    return c;
  }

  /* in: scanner. out: the sailor's total */
  static int sailor(Scanner s) {
    int t = card() + card();
    System.out.println("Yer two cards add up to " + t);
    while (t <= 20) {
      System.out.print("Type h to hit, anything else to hold: ");
      if (!s.nextLine().equals("h")) break;
      t += card();
      System.out.println("Now ye have " + t);
    }
    return t;
  }

  /* in: totals. out: true when the sailor wins */
  static boolean won(int you, int cap) {
    System.out.println("I have " + cap);
    if (you > 21) return false;
    return cap > 21 || you > cap;
  }

  public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
    code();
    do {
      System.out.println(won(sailor(s), card() + 15) ? "Blast! You win." : "Har har, I win!");
      System.out.print("Press Enter to play again or q to quit: ");
    } while (!s.nextLine().equals("q"));
  }
}
