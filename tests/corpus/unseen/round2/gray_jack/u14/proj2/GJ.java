/* A. Student - project 2, done on the train so sorry about the spacing */
import java.util.Random;
import java.util.Scanner;

public class GJ {
   static Scanner console = new Scanner(System.in);

   public static void main(String[] args) {
      howTo();
      int wins = 0, games = 0;
      do {
         games++;
         System.out.println("----- Round " + games + " -----");
         int you = turn(flip(), flip());
         wins += score(you, flip() + 15);
         System.out.println("Wins so far: " + wins + " of " + games);
         System.out.print("Had enough? (y/n) ");
      } while (console.next().equalsIgnoreCase("n"));
   }

   // tells the player what to do
   static void howTo() {
      System.out.println("Here’s the deal: cards count 1 to 10 and you want 21 or just under.");
      System.out.println("Top the dealer to win. Ties go to the dealer. Over 21 = bust.");
   }

   // returns one card
   static int flip() {
      return new Random().nextInt(10) + 1;
   }

   // takes two cards, returns what the player ends on
   static int turn(int a, int b) {
      int t = a + b;
      System.out.println("Your cards: " + a + " & " + b);
      while (t < 21) {
         System.out.print("Sitting on " + t + ". HIT or STAND? ");
         if (!console.next().equalsIgnoreCase("hit")) break;
         int c = flip();
         System.out.println("Flipped a " + c);
         t += c;
      }
      return t;
   }

   // takes the totals, prints the result, returns 1 for a win and 0 if not
   static int score(int you, int dealer) {
      System.out.println("Dealer has " + dealer + " against your " + you);
      if (you <= 21 && (you > dealer || dealer > 21)) {
         System.out.println("You win this round!");
         return 1;
      }
      System.out.println("Dealer takes this round.");
      return 0;
   }
}
