import java.util.Scanner;

public class GrayJackGame {

  static Scanner stdin = new Scanner(System.in);

  public static void main(String[] args) {
    rules();
    while (confirm("Start a game? (y/n): ")) {
      int u = userHand();
      u = userHits(u);
      int c = compHand();
      System.out.println("User: " + u + "   Computer: " + c);
      System.out.println(getWinner(u, c));
    }
    System.out.println("Bye.");
  }

  // Prints the rules of the game.
  public static void rules() {
    System.out.println("Two cards are dealt to you. Hit to approach 21, but exceeding 21 is a bust.");
    System.out.println("The better hand wins the game.");
  }

  // Deals two cards and returns the total.
  public static int userHand() {
    int a = (int) (Math.random() * 10) + 1;
    int b = (int) (Math.random() * 10) + 1;
    System.out.println("Dealt: " + a + " " + b + "   Total: " + (a + b));
    return a + b;
  }

  public static boolean confirm(String text) {
    System.out.print(text);
    return stdin.nextLine().trim().equalsIgnoreCase("y");
  }

  public static int userHits(int u) {
    while (u < 21 && confirm("Hit? (y/n): ")) {
      int a = (int) (Math.random() * 10) + 1;
      u += a;
      System.out.println("Dealt: " + a + "   Total: " + u);
    }
    return u;
  }

  public static int compHand() {
    int a = (int) Math.random() * 10 + 1;
    return 15 + a;
  }

  public static String getWinner(int u, int c) {
    if (u > 21) return "User busts, computer wins.";
    if (c > 21) return "Computer busts, user wins.";
    if (u == c) return "Tie.";
    return u > c ? "User wins." : "Computer wins.";
  }
}
