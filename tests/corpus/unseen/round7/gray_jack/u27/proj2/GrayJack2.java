import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class GrayJack2
{
  public static final int USER = 1, COMPUTER = 2, NEITHER = 3;
  private static BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));

  // Follows the outline we were given.

  public static void main (String[] args) throws IOException
  {
    char reply = 'y';
    writeRules ();
    while (reply == 'y')
    {
      int userHand = giveCard ("first") + giveCard ("second");
      userHand = allowHits (userHand);
      int computerHand = makeComputerHand ();
      int victor = findVictor (userHand, computerHand);
      writeVictor (victor, userHand, computerHand);
      reply = readLetter ("Would you care for another hand?");
    }
  }

  // Needs nothing and returns nothing. It writes out the rules.

  public static void writeRules ()
  {
    System.out.println ("In this game you and the computer each hold a hand of cards.");
    System.out.println ("The hand nearer to twenty-one wins, provided it is not over.");
    System.out.println ("You may request extra cards one at a time. Answer with y or n.");
    System.out.println ();
  }

  // Needs a word for which card it is. Shows a random card and returns it.

  public static int giveCard (String which)
  {
    int value = (int) (Math.random () * 100) % 10 + 1;
    System.out.println ("Your " + which + " card is worth " + value + ".");
    return value;
  }

  // Needs the hand. Returns the hand after the user has finished.

  public static int allowHits (int hand) throws IOException
  {
    System.out.println ("Altogether you hold " + hand + ".");
    while (hand < 21 && readLetter ("Would you care for another card?") == 'y')
    {
      hand += giveCard ("next");
      System.out.println ("Altogether you hold " + hand + ".");
    }
    return hand;
  }

  // Needs nothing. Returns a hand for the computer, 16 up to 25.

  public static int makeComputerHand ()
  {
    return (int) (Math.random () * 10) + 16;
  }

  // Needs the two hands. Returns one of the three constants.

  public static int findVictor (int user, int computer)
  {
    int victor = NEITHER;
    if (user > 21 || (computer <= 21 && computer > user))
      victor = COMPUTER;
    else if (computer > 21 || user > computer)
      victor = USER;
    return victor;
  }

  // Needs the victor and the hands. Writes them, returns nothing.

  public static void writeVictor (int victor, int user, int computer)
  {
    if (user == 21)
      System.out.println ("You have Gray Jack.");
    if (user > 21)
      System.out.println ("You have gone over twenty-one.");
    System.out.println ("The computer holds " + computer + ".");
    if (victor == USER)
      System.out.println ("You have won this hand.");
    else if (victor == COMPUTER)
      System.out.println ("The computer has won this hand.");
    else
      System.out.println ("Neither side has won; the hand is tied.");
  }

  // Needs a question. Returns the first letter of the reply.

  public static char readLetter (String question) throws IOException
  {
    System.out.print (question + " ");
    String line = reader.readLine () + " ";
    return Character.toLowerCase (line.charAt (0));
  }
}
