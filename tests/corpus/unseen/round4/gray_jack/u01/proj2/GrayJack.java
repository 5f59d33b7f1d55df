import java.io.*;

// A. Student, CS0007 project 2
public class GrayJack
{
   static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

   public static void main(String[] args) throws IOException
   {
      rules();
      do
      {
         int me = hits(deal());
         int pc = 15 + card();
         System.out.println("The house turns over " + pc + " against your " + me + ".");
         System.out.println(verdict(me, pc));
      } while (yes("Shall we go another round?"));
      System.out.println("Do come again.");
   }

   // no input or output, explains the game
   static void rules()
   {
      System.out.println("Good evening. You receive two cards worth 1 to 10 and may ask for more.");
      System.out.println("Finish nearer to 21 than the house without passing it and the hand is yours.");
   }

   // returns 1..10
   static int card() { return (int) (Math.random() * 10) + 1; }

   // shows two cards, returns their sum
   static int deal()
   {
      int a = card(), b = card();
      System.out.println("\nYou are dealt a " + a + " and a " + b + ", making " + (a + b) + ".");
      return a + b;
   }

   // in: starting sum. out: sum after the extra cards
   static int hits(int sum) throws IOException
   {
      while (sum < 21 && yes("Would you care for another card?"))
      {
         int c = card();
         sum += c;
         System.out.println("A " + c + ". That brings you to " + sum + ".");
      }
      return sum;
   }

   // in: a question. out: true for y
   static boolean yes(String q) throws IOException
   {
      System.out.print(q + " (y/n) ");
      return in.readLine().toLowerCase().startsWith("y");
   }

   // in: both sums. out: sentence with the outcome
   static String verdict(int me, int pc)
   {
      if (me > 21) return "I am afraid you went over. The house wins.";
      if (pc > 21) return "The house went over. You win.";
      if (me == pc) return "Nobody wins, it is a draw.";
      return me > pc ? "You win, well played." : "The house wins.";
   }
}
