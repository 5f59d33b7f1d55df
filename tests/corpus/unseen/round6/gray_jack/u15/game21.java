import java.util.Scanner;

class game21 {
  public static void main(String[] args) {
    Scanner sc = new Scanner(System.in);
    int hand = (int) (Math.random() * 19) + 2;
    int bot = (int) (Math.random() * 8) + 14;
    System.out.println("Your hand is " + hand);
    System.out.println("h = hit, s = stay");
    while (true) {
      System.out.print("> ");
      String x = sc.next();
      if (x.equals("h")) {
        hand += (int) (Math.random() * 10) + 1;
        System.out.println("Your hand is " + hand);
        if (hand == 21) {
          System.out.println("Blackjack!! you win");
          break;
        }
        if (hand > 21) {
          System.out.println("oof, over 21. you lose");
          break;
        }
      } else if (x.equals("s")) {
        System.out.println("The dealer had " + bot);
        if (hand > bot) {
          System.out.println("gg you win");
        } else {
          System.out.println("rip you lose");
        }
        break;
      }
    }
  }
}
