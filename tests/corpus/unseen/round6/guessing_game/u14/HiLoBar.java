// HiLoBar.java    Priya Raman, period 3
// The user hunts for a random number 1-100. A bar of stars shows
// the part of the number line that is still possible.

import java.util.*;

public class HiLoBar
{
   public static void main(String[] args)
   {
      Scanner console = new Scanner(System.in);
      Random gen = new Random();
      int hidden = gen.nextInt(100) + 1;
      int floor = 0;
      int ceiling = 101;
      int total = 0;
      int num = -1;

      System.out.println("Find my number! It is from 1 to 100.");
      while (num != hidden)
      {
         bar(floor, ceiling);
         System.out.print("Next guess --> ");
         num = console.nextInt();
         total++;
         if (num > 100 || num < 1)
            System.out.println(num + " is not allowed. Only 1 through 100.");
         else if (num <= floor || num >= ceiling)
            System.out.println("Pay attention, my earlier clues eliminated " + num + ".");
         else if (num < hidden)
         {
            System.out.println("Mine is bigger than " + num + ".");
            floor = num;
         }
         else if (num > hidden)
         {
            System.out.println("Mine is smaller than " + num + ".");
            ceiling = num;
         }
      }
      String word = "tries";
      if (total == 1)
         word = "try";
      System.out.println("That's the one! You won after " + total + " " + word + ".");
   }

   public static void bar(int a, int b)
   {
      System.out.print("1 |");
      for (int i = 1; i <= 100; i++)
      {
         if (i > a && i < b)
            System.out.print("*");
         else
            System.out.print("-");
      }
      System.out.println("| 100");
   }
}
