import java.util.Scanner;

/* I play blackjack with my uncle so I made the dealer act like a real one */
public class TwentyOne
{
   static Scanner console = new Scanner(System.in);

   // the game loop
   public static void main(String[] args)
   {
      rules();
      do
      {
         int player = flip("You get");
         player += flip("You get");
         player = playerGoes(player);
         int dealer = 0;
         if (player <= 21)
            dealer = dealerGoes();
         settle(player, dealer);
         System.out.print("Deal again (y/n)? ");
      } while (console.nextLine().startsWith("y"));
   }

   // house rules
   static void rules()
   {
      System.out.println("HOUSE RULES: Closest to 21 wins. Over 21 busts. Dealer must hit until 17.");
   }

   // turns a card over, label says whose it is, returns the card
   static int flip(String label)
   {
      int v = (int) Math.floor(Math.random() * 10) + 1;
      System.out.println(label + " a " + v);
      return v;
   }

   // players turn, count in and count out
   static int playerGoes(int count)
   {
      System.out.println("Your count is " + count);
      while (count < 21)
      {
         System.out.print("(h)it or (s)tand? ");
         if (!console.nextLine().startsWith("h")) break;
         count += flip("You get");
         System.out.println("Your count is " + count);
      }
      return count;
   }

   // dealers turn, returns his count
   static int dealerGoes()
   {
      int count = 0;
      while (count < 17)
      {
         System.out.print("[press enter for the dealer's next card]");
         console.nextLine();
         count += flip("Dealer gets");
      }
      System.out.println("Dealer's count is " + count);
      return count;
   }

   // who won
   static void settle(int p, int d)
   {
      if (p > 21) System.out.println("Busted! Dealer wins the hand.");
      else if (d > 21) System.out.println("Dealer busted, you win the hand.");
      else if (p > d) System.out.println("You win the hand.");
      else if (d > p) System.out.println("Dealer wins the hand.");
   }
}
