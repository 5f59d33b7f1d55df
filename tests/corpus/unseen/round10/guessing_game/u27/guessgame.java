import java.util.Scanner;
import java.util.Random;
/**
 * guessing game - HAND THIS ONE IN
 * the ^ marks under the scale are the numbers left
 */
public class guessgame
{
  static int ask()
  {
    Scanner reader = new Scanner(System.in);
    return reader.nextInt();
  }

  public static void main(String args[])
  {
    Random dice = new Random();
    int x = dice.nextInt(100); x++;
    int under = 0, over = 101, c = 0, y;
    System.out.println("I have a number from 1 to 100. Start typing guesses.");
    do
    {
      System.out.println("1       10        20        30        40        50        60        70        80        90       100");
      for (int i = 1; i < over; i++)
        System.out.print(i > under ? '^' : ' ');
      System.out.println();
      y = ask();
      c = c + 1;
      if (!(y >= 1 && y <= 100))
        System.out.println("Thats not even between 1 and 100");
      else if (y <= under || y >= over)
        System.out.println("Wasted guess, you knew it wasnt that");
      else if (x > y)
      {
        System.out.println("Mine is greater than that"); under = y;
      }
      else if (x < y)
      {
        System.out.println("Mine is less than that"); over = y;
      }
    } while (x != y);
    if (c == 1)
      System.out.println("You guessed it with a single try.");
    else
      System.out.println("You guessed it with " + c + " tries.");
  }
}
