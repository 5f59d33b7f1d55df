import java.util.Scanner;
public class Cards {
   static Scanner con = new Scanner(System.in);
   public static void main(String[] x) {
      banner();
      for (;;) {
         int t = offer(pull() + pull());
         verdict(t, 15 + pull());
         System.out.print("q to quit, p to play again: ");
         if (con.next().equals("q")) break;
      }
   }
   // prints how to play
   static void banner() {
      System.out.println("=== 21 ===\nYou get two cards. Hit to add cards, but go past 21 and you bust.\nFinish higher than the dealer to win.");
   }
   // returns a card
   static int pull() {
      return (int)(Math.random() * 10.0) + 1;
   }
   // takes hand, offers hits, returns hand
   static int offer(int t) {
      System.out.println("Hand: " + t);
      System.out.print("(h)it or (s)tand: ");
      if (con.next().equals("h")) {
         int c = pull();
         t = t + c;
         System.out.println("Drew " + c + ". Hand: " + t);
      }
      return t;
   }
   // takes hands, prints winner
   static void verdict(int t, int d) {
      System.out.println("Dealer hand: " + d);
      if (t > 21) System.out.println("Over 21, you lose.");
      else if (d > 21 || t > d) System.out.println("Nice, you win.");
      else if (t == d) System.out.println("Tied.");
      else System.out.println("Ouch, you lose.");
   }
}
