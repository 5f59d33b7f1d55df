import java.util.Scanner;
public class Jack {
     static Scanner scnr = new Scanner(System.in);

     // card from 1-10
     public static int cardVal() {
          return (int)(Math.random() * 10 + 1);
     }
     // rules
     public static void directions() {
          System.out.println("DIRECTIONS: Hit to add a card. Get closest to 21 to win. 22 or more is a bust.");
     }
     // gets the two first cards, returns the amount
     public static int begin() {
          int f = cardVal(); int s = cardVal();
          System.out.println("\nStarting cards: " + f + " | " + s);
          System.out.println("Amount in hand: " + (f + s));
          return f + s;
     }
     // amount goes in, amount with hits comes out
     public static int middle(int amt) {
          char ch = 'h';
          while (ch == 'h' && amt < 21) {
               System.out.println("Enter h to hit or s to stop");
               ch = scnr.next().charAt(0);
               if (ch == 'h') {
                    int n = cardVal(); amt += n;
                    System.out.println("Hit card: " + n);
                    System.out.println("Amount in hand: " + amt);
               }
          }
          return amt;
     }
     // both amounts go in, prints winner
     public static void ending(int amt, int compAmt) {
          System.out.println("Computer amount: " + compAmt);
          if (amt > 21) { System.out.println("BUSTED - COMPUTER WINS"); }
          else if (compAmt > 21 || amt > compAmt) { System.out.println("YOU WIN"); }
          else { System.out.println("COMPUTER WINS"); }
     }
     public static void main(String[] args) {
          char again = 'y';
          directions();
          while (again != 'n' || again != 'N') {
               int amt = begin();
               amt = middle(amt);
               ending(amt, cardVal() + 15);
               System.out.println("Enter y to play again or n to exit");
               again = scnr.next().charAt(0);
          }
     }
}
