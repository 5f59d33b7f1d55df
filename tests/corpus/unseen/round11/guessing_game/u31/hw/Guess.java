/*
 Guess.java
 Homework 4b: guess the number. The arrows point in at the part that is left.
*/
import java.util.*;

public class Guess
{
   static Scanner reader = new Scanner(System.in);

   public static void main(String args[])
   {
      Random gen = new Random();
      int chosen = gen.nextInt(99) + 1;
      int bottom = 1, top = 100, tally = 0;
      boolean won = false;

      System.out.print("Please enter your name: ");
      String who = reader.nextLine();
      System.out.println("Welcome, " + who + ".");

      while (!won)
      {
         for (int i = 1; i <= 100; i += 2)
         {
            if (i + 1 < bottom)
               System.out.print(">");
            else if (i > top)
               System.out.print("<");
            else
               System.out.print("?");
         }
         System.out.print("\nPlease enter a number: ");
         int val = Integer.parseInt(reader.nextLine().trim());
         tally++;

         if (val < 1 || val > 100)
            System.out.println("That number is out of the range.");
         else if (val < bottom || val > top)
            System.out.println("That was a bad guess given what I told you.");
         else if (val < chosen)
         {
            System.out.println("Please guess higher.");
            bottom = val + 1;
            tally++;
         }
         else if (val > chosen)
         {
            System.out.println("Please guess lower.");
            top = val - 1;
         }
         else
            won = true;
      }
      System.out.println("You guessed my number in " + tally + (tally > 1 ? " guesses." : " guess."));
   }
}
