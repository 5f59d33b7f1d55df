package blackjack;
import java.util.*;
public class Play {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    Random r = new Random();
    int a = Math.min(10, r.nextInt(13) + 1);
    int b = Math.min(10, r.nextInt(13) + 1);
    int p = a + b;
    int d = 0;
    System.out.println("Player cards: "+a+", "+b+" Total: "+p);
    while (p < 21) {
      System.out.println("Choose: hit / stay");
      if (!in.nextLine().trim().equalsIgnoreCase("hit")) {
        break;
      }
      int c = Math.min(10, r.nextInt(13) + 1);
      if (c == 1) {
        System.out.println("Is your ace worth 1 or 11?");
        c = in.nextInt();
      }
      p += c;
      System.out.println("Card: "+c+" Total: "+p);
    }
    while (d < 17) {
      d += Math.min(10, r.nextInt(13) + 1);
    }
    System.out.println("Dealer Total: "+d);
    if (d > 21) {
      System.out.println("Dealer bust. Player wins!");
    }
    else if (p > 21) {
      System.out.println("Player bust. Dealer wins!");
    }
    else if (p > d) {
      System.out.println("Player wins!");
    }
    else if (d > p) {
      System.out.println("Dealer wins!");
    }
  }

}
