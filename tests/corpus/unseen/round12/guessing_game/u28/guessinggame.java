import java.util.Scanner;

/**
 * Guessing game with a table of the numbers you can still pick.
 * This is the one to mark, the one in the old folder was my first try.
 */
public class guessinggame
{
  static int first = 1, last = 100;

  static int read()
  {
    Scanner s = new Scanner(System.in);
    return s.nextInt();
  }

  static void table()
  {
    for (int i = 1; i <= 100; i++)
    {
      if (i < first || i > last)
        System.out.print("  --");
      else
        System.out.printf("%4d", i);
      if (i % 20 == 0)
        System.out.println();
    }
  }

  public static void main(String[] args)
  {
    int magic = (int) Math.floor(Math.random() * 100) + 1;
    int used = 0;
    System.out.println("Keep typing numbers from the table until you hit mine");
    while (true)
    {
      table();
      int n = read();
      used++;
      if (n == magic)
        break;
      else if (n > 100 || n < 1)
        System.out.println("Error, there is no such number in this game");
      else if (n < first || n > last)
        System.out.println("Bad guess, that has been crossed off");
      else if (n > magic)
      {
        System.out.println("You guessed above it");
        last = n - 1;
      }
      else
      {
        System.out.println("You guessed below it");
        first = n + 1;
      }
    }
    if (used == 1)
      System.out.println("Got it in 1 guess");
    else
      System.out.println("Got it in " + used + " guesses");
  }
}
