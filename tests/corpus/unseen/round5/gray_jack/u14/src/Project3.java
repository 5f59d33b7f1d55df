import java.util.*;
public class Project3 {
  static Scanner in = new Scanner(System.in);
  static Random r = new Random();
  /** Draws a card, faces are ten. */
  static int drawCard(boolean human) {
    int v = Math.min(r.nextInt(13) + 1, 10);
    if (v == 1 && human) {
      System.out.print("You drew an ace. 1 or 11? ");
      v = in.nextInt();
      in.nextLine();
    }
    return v;
  }

  /** Asks a yes or no question. */
  static boolean ask(String q) {
    System.out.print(q+" [Y/N] ");
    return in.nextLine().equalsIgnoreCase("Y");
  }

  /** Plays the user's hand and returns its total. */
  static int userTurn(int t) {
    System.out.println("Your total: "+t);
    while (t < 21 && ask("Hit?")) {
      t += drawCard(true);
      System.out.println("Your total: "+t);
    }
    return t;
  }

  /** Plays the dealer and prints who won. */
  static void finish(int t) {
    if (t > 21) {
      System.out.println("You bust, dealer wins.");
      return;
    }
    int d = 0;
    while (d < 17) {
      d += drawCard(false);
    }
    System.out.println("Dealer total: "+d);
    if (d > 21 || t > d) {
      System.out.println("You win!");
    }
    else if (t == d) {
      System.out.println("Tie!");
    }
    else {
      System.out.println("Dealer wins.");
    }
  }

  /** Starts the program. */
  public static void main(String[] args) {
    do {
      finish(userTurn(drawCard(true) + drawCard(true)));
    }
    while (ask("Deal again?"));
  }

}
