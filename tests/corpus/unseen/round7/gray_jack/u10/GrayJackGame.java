import java.util.Scanner;

public class GrayJackGame
{
   // the main loop from the assignment
   public static void main(String args[])
   {
      Scanner console = new Scanner(System.in);
      boolean playing = true;
      displayRules();
      while(playing)
      {
         int hand = dealHand();
         hand = takeHits(hand, console);
         int dealer = dealDealer();
         int result = getResult(hand, dealer);
         displayResult(result, hand, dealer);
         playing = playAgain(console);
      }
   }

   // displays rules (void)
   public static void displayRules()
   {
      System.out.println("The object of Gray Jack is to get as close as you can to 21.");
      System.out.println("Cards go from 1-10. Whoever goes over 21 busts and loses.");
   }

   // no parameters, gives back 2 cards added together
   public static int dealHand()
   {
      int c1 = (int)(Math.random()*10+1);
      int c2 = (int)(Math.random()*10+1);
      System.out.println("\nYou were dealt a " + c1 + " and a " + c2 + " for " + (c1+c2) + ".");
      return c1+c2;
   }

   // gets the hand, gives it back with the hits added on
   public static int takeHits(int hand, Scanner console)
   {
      String ans = "h";
      while(hand < 21 && ans.equalsIgnoreCase("h"))
      {
         System.out.print("(H)it or (S)tay: ");
         ans = console.nextLine();
         if(ans.equalsIgnoreCase("h"))
         {
            int c = (int)(Math.random()*10+1);
            hand = hand + c;
            System.out.println("A " + c + " makes it " + hand + ".");
         }
      }
      return hand;
   }

   // no parameters, gives back the dealers number
   public static int dealDealer()
   {
      return (int)(Math.random()*10+1) + 15;
   }

   // gets both hands, gives back 0 for win 1 for lose 2 for tie
   public static int getResult(int hand, int dealer)
   {
      if(dealer > 21)
         return 0;
      else if(hand > 21)
         return 1;
      else if(hand > dealer)
         return 0;
      else if(hand < dealer)
         return 1;
      return 2;
   }

   // gets the result and hands and prints them (void)
   public static void displayResult(int result, int hand, int dealer)
   {
      System.out.println("You finished with " + hand + " and the dealer finished with " + dealer + ".");
      switch(result)
      {
         case 0: System.out.println("Congratulations, you won!"); break;
         case 1: System.out.println("Sorry, you lost."); break;
         case 2: System.out.println("You tied."); break;
      }
   }

   // gives back true if they want another game
   public static boolean playAgain(Scanner console)
   {
      System.out.print("Keep playing? (Y/N): ");
      return console.nextLine().equalsIgnoreCase("y");
   }
}
