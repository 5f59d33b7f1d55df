import java.util.Scanner;

public class HW2 {
  static Scanner stdin = new Scanner(System.in);

  // Follows the outline.
  public static void main(String[] args) {
    tutorial();
    String resp = "y";
    while (resp.equalsIgnoreCase("y")) {
      int user = offerHits(twoCards());
      int comp = compHand();
      display(user, comp);
      System.out.print("Rematch? y/n ");
      resp = stdin.nextLine();
    }
  }

  // Prints rules.
  static void tutorial() {
    System.out.println("Each card adds 1-10 to your hand. Try for 21 without busting (going over).");
    System.out.println("The closer hand wins the game.");
  }

  // Returns a card.
  static int next() {
    return (int) (Math.random() * 10) + 1;
  }

  // Returns the starting hand.
  static int twoCards() {
    int p = next();
    int q = next();
    System.out.println("You drew " + p + " and " + q + " (hand: " + (p + q) + ")");
    return p + q;
  }

  // Takes a hand, returns it when user is finished.
  static int offerHits(int hand) {
    while (hand < 21) {
      System.out.print("Draw again? y/n ");
      if (!stdin.nextLine().equalsIgnoreCase("y")) break;
      System.out.print("You drew " + next());
      hand += next();
      System.out.println(" (hand: " + hand + ")");
    }
    return hand;
  }

  // Returns the computer's hand.
  static int compHand() {
    return 15 + (int) Math.random() * 10 + 1;
  }

  // Takes both hands and prints the result.
  static void display(int user, int comp) {
    System.out.println("Computer's hand: " + comp);
    if (user > 21) System.out.println("You bust, computer wins.");
    else if (comp > 21) System.out.println("Computer busts, you win.");
    else if (user == comp) System.out.println("Tie.");
    else System.out.println(user > comp ? "You win." : "Computer wins.");
  }
}
