import java.util.*;

/**
 * Gray Jack, second project.
 */
public class Gray {

  /** Starts everything and holds the game loop. */
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    howToPlay();
    do {
      int player = hitPhase(in, openingHand());
      int house = houseHand();
      show(player, house, verdict(player, house));
    } while (menu(in, "New game", "Quit") == 1);
    System.out.println("Thanks for stopping by the table.");
  }

  /** Prints the instructions. Takes and returns nothing. */
  static void howToPlay() {
    System.out.println("HOW TO PLAY");
    System.out.println(" * every card is a number, 1 through 10");
    System.out.println(" * you begin with a pair and may draw more");
    System.out.println(" * beat the house without going above 21");
    System.out.println(" * if you both go above, nobody wins");
  }

  /**
   * Random whole number.
   * @param low smallest allowed
   * @param high biggest allowed
   * @return the number
   */
  static int between(int low, int high) {
    return low + (int) (Math.random() * (high - low + 1));
  }

  /** Deals the pair. @return their sum */
  static int openingHand() {
    int x = between(1, 10);
    int y = between(1, 10);
    System.out.printf("%n[%d] [%d]  =  %d%n", x, y, x + y);
    return x + y;
  }

  /** Offers cards. @param points the sum so far @return the last sum */
  static int hitPhase(Scanner in, int points) {
    boolean done = false;
    while (!done) {
      if (menu(in, "Hit", "Stand") == 1) {
        int z = between(1, 10);
        points += z;
        System.out.printf("+ [%d]  =  %d%n", z, points);
        done = points >= 21;
      } else {
        done = true;
      }
    }
    return points;
  }

  /** @return what the house is holding */
  static int houseHand() {
    return 15 + between(1, 10);
  }

  /** Works out the ending from the two sums. @return a message */
  static String verdict(int p, int h) {
    if (p > 21 && h > 21) return "Both bust - a draw.";
    if (p > 21) return "Bust! House wins.";
    if (h > 21) return "House busts - player wins!";
    if (p == h) return "A draw.";
    return p > h ? "Player wins!" : "House wins.";
  }

  /** Prints the two sums and the message. Returns nothing. */
  static void show(int p, int h, String msg) {
    System.out.println("Player\tHouse");
    System.out.println(p + "\t" + h);
    System.out.println(msg);
  }

  /** Shows two choices and keeps asking until it gets one. @return 1 or 2 */
  static int menu(Scanner in, String one, String two) {
    String s;
    do {
      System.out.print("1) " + one + "   2) " + two + "\n> ");
      s = in.next();
    } while (!s.equals("1") && !s.equals("2"));
    return Integer.parseInt(s);
  }
}
