import java.util.Scanner;

public class Cards {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    showRules();
    char more = 'Y';
    while (more == 'Y') {
      int user = firstTwo();
      user = takeHits(sc, user);
      int cpu = 15 + getCard();
      showResult(user, cpu);
      System.out.print("Keep playing (Y/N)? ");
      more = sc.next().toUpperCase().charAt(0);
    }
  }

  /* prints how to play */
  static void showRules() {
    System.out.println("How to play: hit to collect cards, stand to keep what you have.");
    System.out.println("Highest hand that is 21 or under is the winner.");
  }

  /* returns random card 1 to 10 */
  static int getCard() {
    return (int) (Math.random() * 10);
  }

  /* shows 2 cards and returns them added */
  static int firstTwo() {
    int x = getCard();
    int y = getCard();
    System.out.println("Your cards are [" + x + "] [" + y + "]");
    return x + y;
  }

  /* gets scanner and hand, returns hand after hitting */
  static int takeHits(Scanner sc, int hand) {
    while (hand < 21) {
      System.out.print("You are at " + hand + ". (H)it or (S)tand? ");
      if (sc.next().toUpperCase().charAt(0) != 'H') return hand;
      int n = getCard();
      System.out.println("You got [" + n + "]");
      hand += n;
    }
    return hand;
  }

  /* gets both hands, prints the outcome */
  static void showResult(int user, int cpu) {
    System.out.println("You " + user + " - Computer " + cpu);
    if (user > 21) System.out.println("You busted, so you lose.");
    else if (cpu > 21) System.out.println("Computer busted, so you win.");
    else if (user > cpu) System.out.println("You win.");
    else if (user < cpu) System.out.println("You lose.");
    else System.out.println("Tie game.");
  }
}
