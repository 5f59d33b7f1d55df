// Priya N.
// Lab 7 - simplified 21
import java.util.Random;
import java.util.Scanner;

public class TwentyOne
{
   static Random gen = new Random();

   public static void main(String[] args)
   {
      Scanner kb = new Scanner(System.in);
      intro();
      do
      {
         int mine = playHand(kb);
         int his = 15 + card();
         announce(mine, his);
      } while (yes(kb, "Shall we go another round?"));
      System.out.println("Come back soon.");
   }

   // prints how the game works, no input or output
   public static void intro()
   {
      System.out.println("HOW TO PLAY");
      System.out.println("You start with two cards, each worth 1 to 10 points.");
      System.out.println("Take more cards to get close to 21. Go over and you lose.");
      System.out.println("The dealer gets 16 to 25 and can go over too. Closest to 21 wins.");
   }

   // returns a random card 1-10
   public static int card()
   {
      return gen.nextInt(10) + 1;
   }

   // asks the question, returns true if they say y
   public static boolean yes(Scanner kb, String question)
   {
      System.out.print(question + " [y/n] ");
      return kb.next().toLowerCase().startsWith("y");
   }

   // takes the scanner, plays the user's hand and returns the points
   public static int playHand(Scanner kb)
   {
      int a = card();
      int b = card();
      int sum = a + b;
      System.out.println();
      System.out.println("Dealt to you: " + a + ", " + b + " (" + sum + " points)");
      while (sum < 21 && yes(kb, "Take a card?"))
      {
         int c = card();
         sum += c;
         System.out.println("It's a " + c + " (" + sum + " points)");
      }
      return sum;
   }

   // takes both scores and prints who won
   public static void announce(int mine, int his)
   {
      System.out.println("You finished on " + mine + ", dealer finished on " + his + ".");
      if (mine > 21)
         System.out.println("You went over, so the round goes to the dealer.");
      else if (his > 21)
         System.out.println("Dealer went over, so you win!");
      else if (mine > his)
         System.out.println("You win!");
      else if (mine < his)
         System.out.println("The round goes to the dealer.");
      else
         System.out.println("It's a draw.");
   }
}
