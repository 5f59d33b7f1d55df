import java.util.Scanner;

public class StudentProj2
{
  public static void main(String[] args)
  {
    System.out.print("Name please: ");
    String name = read();
    rules(name);
    do
    {
      int sum = hits(card("Your first card") + card("Your second card"));
      int bank = 16 + (int)(Math.random() * 10);
      outcome(name, sum, bank);
      System.out.print("Type again to replay or quit to leave: ");
    } while (read().equalsIgnoreCase("again"));
  }

  static String read()
  //returns a line that was typed
  {
    Scanner s = new Scanner(System.in);
    return s.nextLine();
  }

  static void rules(String name)
  //takes the name and prints the rules
  {
    System.out.println("Hi " + name + ". The aim is a total near 21, never above it.");
    System.out.println("Each hit is one more card. Do better than the dealer to win.");
  }

  static int card(String label)
  //takes a label, prints a card and returns it
  {
    int c = (int)(Math.random() * 10) + 1;
    System.out.println(label + ": " + c);
    return c;
  }

  static int hits(int sum)
  //takes the sum and returns it after hits
  {
    while (sum < 21)
    {
      System.out.print("Your total is " + sum + ". Type hit or stay: ");
      if (!read().equalsIgnoreCase("hit")) break;
      sum += card("Your next card");
    }
    return sum;
  }

  static void outcome(String name, int sum, int bank)
  //takes name and totals, prints who won
  {
    System.out.println(name + " has " + sum + ", dealer has " + bank);
    if (sum > 21) System.out.println(name + " busts, dealer wins");
    else if (bank > 21 || sum > bank) System.out.println(name + " wins");
    else if (sum == bank) System.out.println("Tie");
    else System.out.println("Dealer wins");
  }
}
