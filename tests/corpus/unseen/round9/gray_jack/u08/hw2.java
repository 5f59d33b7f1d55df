import java.util.Scanner;

public class hw2 {

   public static void main(String[] args) { // calls everything
      int n = 0;
      Rules();
      boolean here = true;
      while(here) {
         n++;
         System.out.println("---- hand #" + n + " ----");
         int mine = Hits(Deal());
         boolean won = Result(mine, Card() + 15);
         here = Again(won);
      }
      System.out.println("you played " + n + " hands");
   }

   static void Rules() { // instructions, returns nothing
      System.out.println("How to play: add cards to get near 21 but dont go above it.");
      System.out.println("You need MORE than me to win, same number means i win.");
   }

   static int Card() { // returns one card
      double d = Math.random();
      d = d * 10;
      d = d + 1;
      return (int)d;
   }

   static int Deal() { // returns 2 cards together
      int one = Card();
      int two = Card();
      System.out.println("cards: " + one + " " + two + "   sum: " + (one + two));
      return one + two;
   }

   static int Hits(int sum) { // takes sum, returns it with the hits added on
      int k = 1;
      while(k == 1 && sum <= 20) {
         Scanner scan = new Scanner(System.in);
         System.out.print("1 = card, 0 = no card: ");
         k = scan.nextInt();
         if(k == 1) {
            int three = Card();
            sum += three;
            System.out.println("card: " + three + "   sum: " + sum);
         }
      }
      return sum;
   }

   static boolean Result(int u, int me) { // takes the sums, prints, returns true if the user won
      System.out.println("I have " + me + ", you have " + u);
      if(u <= 21 && (me > 21 || u > me)) {
         System.out.println("You got me. You win");
         return true;
      }
      System.out.println("I win!");
      return false;
   }

   static boolean Again(boolean won) { // takes if they won, returns if they keep going
      Scanner scan2 = new Scanner(System.in);
      if(won) {
         System.out.print("Do you want to stay at the table or leave? (stay/leave) ");
         return scan2.next().equals("stay");
      }
      System.out.print("Want to try again? (yes/no) ");
      return scan2.next().equals("yes");
   }
}
