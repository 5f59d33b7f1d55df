import java.util.*;
public class Game
{
  public static void main(String[] args)
  {
    Random r = new Random();
    System.out.println("BLACKJACK\nRules: take cards to get as near 21 as you can. Above 21 loses. Dealer wins ties.");
    int p = r.nextInt(11) + 1;
    int d = r.nextInt(11) + 1;
    System.out.println("Your first card is "+p);
    while (p < 21)
    {
      Scanner s = new Scanner(System.in);
      System.out.println("Would you like another card? (y/n)");
      if (s.nextLine().equals("n"))
      {
        break;
      }
      int c = r.nextInt(11) + 1;
      p += c;
      System.out.println("It is a "+c+". You now have "+p);
    }
    if (p > 21)
    {
      System.out.println("You went over 21. Dealer wins.");
    }
    else
    {
      while (d < 17)
      {
        d += r.nextInt(11) + 1;
      }
      System.out.println("The dealer has "+d);
      if (d > 21 || p > d)
      {
        System.out.println("You win!");
      }
      else
      {
        System.out.println("Dealer wins.");
      }
    }
  }

}
