// CS 7 project two
// tues/thurs section
import java.util.Scanner;

public class Project2
{
   static Scanner kb = new Scanner(System.in);

   public static void main(String[] args)
   {
      int me, comp, who;
      char more = 'y';
      printRules();
      while (more == 'y' || more == 'Y')
      {
         me = firstTwo();
         me = hitting(me);
         comp = 15 + oneCard();
         who = figureOut(me, comp);
         tell(who, me, comp);
         System.out.print("Care for another? (y/n) ");
         more = kb.next().charAt(0);
      }
      System.out.println("Come back soon, and bring your wallet");
   }

   // in: nothing  out: nothing  prints the rules
   public static void printRules()
   {
      System.out.println("*********** GRAY JACK ***********");
      System.out.println("You start with 2 cards worth 1 to 10 each.");
      System.out.println("Keep taking cards to get near 21. If you pass 21");
      System.out.println("you bust and you lose. Beat the computer and you win!");
      System.out.println("*********************************");
   }

   // in: nothing  out: a card
   public static int oneCard()
   {
      double d = Math.random();
      d = d * 10;
      int i = (int) d;
      i++;
      return i;
   }

   // in: nothing  out: the starting total
   public static int firstTwo()
   {
      int a = oneCard(); int b = oneCard();
      System.out.println("\nCard #1 is a " + a);
      System.out.println("Card #2 is a " + b);
      return a + b;
   }

   // in: total  out: total after the hits
   public static int hitting(int t)
   {
      boolean done = false;
      while (done == false)
      {
         System.out.print("That makes " + t + ". Want a hit? (y/n) ");
         char c = kb.next().charAt(0);
         if (c == 'y' || c == 'Y') {
            int n = oneCard();
            t = t + n;
            System.out.println("Here comes a " + n);
            if (t >= 21) done = true;
         }
         else done = true;
      }
      return t;
   }

   // in: both totals  out: 1 me, 2 computer, 3 tie, 4 i busted, 5 it busted
   public static int figureOut(int m, int c)
   {
      if (m > 21) return 4;
      if (c > 21) return 5;
      if (m > c) return 1;
      if (c > m) return 2;
      return 3;
   }

   // in: code and totals  out: nothing  says who won
   public static void tell(int w, int m, int c)
   {
      System.out.println("You ended on " + m + " and the computer ended on " + c + ".");
      if (m == 21) System.out.println("GRAY JACK!!!");
      switch (w) {
         case 1: System.out.println("You win!"); break;
         case 2: System.out.println("The computer wins."); break;
         case 3: System.out.println("Its a tie."); break;
         case 4: System.out.println("You busted, the computer wins."); break;
         case 5: System.out.println("The computer busted, you win!"); break;
      }
   }
}
