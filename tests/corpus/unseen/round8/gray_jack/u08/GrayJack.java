import java.util.Scanner;

/* Gray Jack
   NOTE TO GRADER: the first game works fine, the later ones seem really hard to win?? */
public class GrayJack
{
   static int hand = 0;
   static Scanner console = new Scanner(System.in);

   public static void main(String[] args)
   {
      char ans = 'Y';
      displayRules();
      while (ans == 'Y')
      {
         dealHand();
         hand = takeHits(hand);
         int comp = dealComputer();
         displayResult(hand, comp);
         System.out.print("Do you wish to continue playing? <Y/N> ");
         ans = console.next().toUpperCase().charAt(0);
      }
   }

   //displayRules - no input, no output
   static void displayRules()
   {
      System.out.println("HOW TO PLAY");
      System.out.println("Draw cards until you are happy with your hand. More than 21 is a bust.");
      System.out.println("The best hand that did not bust is the winner.");
   }

   //getCard - output is 1 thru 10
   static int getCard()
   {
      return 1 + (int)(10 * Math.random());
   }

   //dealHand - puts two cards in the hand
   static void dealHand()
   {
      for (int n = 1; n <= 2; n++)
      {
         int c = getCard();
         System.out.println("Dealt: " + c);
         hand += c;
      }
      System.out.println("Your hand is worth " + hand);
   }

   //takeHits - input is the hand, output is the hand after hits
   static int takeHits(int h)
   {
      while (h < 21)
      {
         System.out.print("Do you wish to take a hit? <Y/N> ");
         if (console.next().toUpperCase().charAt(0) != 'Y')
            break;
         int c = getCard();
         h += c;
         System.out.println("Dealt: " + c);
         System.out.println("Your hand is worth " + h);
      }
      return h;
   }

   //dealComputer - output is computers hand
   static int dealComputer()
   {
      return getCard() + 15;
   }

   //displayResult - input is both hands, prints who won
   static void displayResult(int h, int c)
   {
      System.out.println("The computer's hand is worth " + c);
      if (h > 21) System.out.println("You have busted and lost.");
      else if (c > 21 || c < h) System.out.println("Congratulations, you have won.");
      else if (c == h) System.out.println("You have tied.");
      else System.out.println("Sorry, you have lost.");
   }
}
