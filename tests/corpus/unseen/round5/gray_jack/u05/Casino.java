import java.util.*;
public class Casino
{
  static int getCard()
  {
    int c = new Random().nextInt(13) + 1;
    if (c > 10)
    {
      c = 10;
    }
    return c;
  }

  static int ace(int c)
  {
    if (c == 1)
    {
      System.out.println("Ace! Count it as 1 or 11?");
      return new Scanner(System.in).nextInt();
    }
    return c;
  }

  public static void main(String[] args)
  {
    int d = getCard() + getCard();
    int a = ace(getCard());
    int b = ace(getCard());
    int t = a + b;
    System.out.println("You hold "+a+" and "+b);
    while (t <= 21)
    {
      System.out.println("Your score:");
      System.out.println(t);
      System.out.println("Type hit or stay");
      Scanner k = new Scanner(System.in);
      if (!k.nextLine().equals("hit"))
      {
        break;
      }
      t += ace(getCard());
    }
    if (t > 21)
    {
      System.out.println("BUST with "+t);
      return;
    }
    while (d < 17)
    {
      d += getCard();
    }
    System.out.println("Dealer score:");
    System.out.println(d);
    if (d > 21 || t > d)
    {
      System.out.println("Winner winner!");
    }
    else if (t == d)
    {
      System.out.println("Draw");
    }
    else
    {
      System.out.println("Better luck next time");
    }
  }

}
