import java.util.Scanner;

class MyGrayJack
{
   public static void main(String args[])
   {
      welcome();
      do
      {
         int u = extra(two());
         int c = 15 + one();
         tell(u, c);
      } while (word("Type AGAIN for a new game or STOP to leave.").equals("AGAIN"));
   }

   static void welcome()
   // shows the rules (no input, no output)
   {
      System.out.println("Hi! It’s simple: whoever gets closest to 21 wins,");
      System.out.println("and if you get more than 21 you bust.");
   }

   static String word(String msg)
   // input is a message, output is the reply in capitals
   {
      System.out.println(msg);
      Scanner reader = new Scanner(System.in);
      return reader.nextLine().toUpperCase();
   }

   static int one()
   // output is one card
   {
      return (int) (10 * Math.random()) + 1;
   }

   static int two()
   // shows the first two cards, output is the count
   {
      int a = one(), b = one();
      System.out.println("Here are your cards: " + a + " " + b);
      return a + b;
   }

   static int extra(int n)
   // input is the count, output is the count after hits
   {
      while (n < 21 && word("Your count is " + n + ". Type HIT or STAY.").equals("HIT"))
      {
         int c = one();
         System.out.println("Here is your card: " + c);
         n = n + c;
      }
      return n;
   }

   static void tell(int u, int c)
   // input is both counts, prints the winner
   {
      System.out.println("You ended on " + u + ", the computer ended on " + c + ".");
      if (u > 21) System.out.println("Ouch, busted. You lose.");
      else if (c > 21 || u > c) System.out.println("Woohoo, you win!");
      else if (u == c) System.out.println("A tie!");
      else System.out.println("Computer wins, better luck next time.");
   }
}
