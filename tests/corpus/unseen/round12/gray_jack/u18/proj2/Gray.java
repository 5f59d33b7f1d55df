import java.io.*;

public class Gray
{
  static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));

  //---------------------------------
  // main
  //---------------------------------
  public static void main(String[] args) throws IOException
  {
    int human;
    int computer = computerHand();
    boolean wantsMore = true;

    rules();
    while (wantsMore)
    {
      human = humanHand();
      human = hits(human);
      result(human, computer);
      wantsMore = yesNo("Would you like to go another time?");
    }
  }

  //---------------------------------
  // prints out the rules
  //---------------------------------
  static void rules()
  {
    System.out.println("In Gray Jack you are trying to get nearer to 21 than I do.");
    System.out.println("You can take extra cards, but past 21 you are bust and I win.");
  }

  //---------------------------------
  // prints q, returns true on Y
  //---------------------------------
  static boolean yesNo(String q) throws IOException
  {
    System.out.print(q + " (Y/N) --> ");
    return br.readLine().toUpperCase().startsWith("Y");
  }

  //---------------------------------
  // returns 15 and a random number
  //---------------------------------
  static int computerHand()
  {
    return 15 + (int)(Math.random()*10 + 1);
  }

  //---------------------------------
  // returns two cards together
  //---------------------------------
  static int humanHand()
  {
    int i = (int)(Math.random()*10 + 1), j = (int)(Math.random()*10 + 1);
    System.out.println("I deal you " + i + " and " + j + ", which makes " + (i+j) + ".");
    return i+j;
  }

  //---------------------------------
  // h = hand, returns it after hits
  //---------------------------------
  static int hits(int h) throws IOException
  {
    while (h < 21 && yesNo("Shall I hit you?"))
    {
      int k = (int)(Math.random()*10 + 1);
      h += k;
      System.out.println("I deal you " + k + ", which makes " + h + ".");
    }
    return h;
  }

  //---------------------------------
  // says who won given the 2 hands
  //---------------------------------
  static void result(int h, int c)
  {
    System.out.println("I have " + c + ".");
    if (h > 21) System.out.println("You are bust. I win!");
    else if (c > 21) System.out.println("I am bust. You win!");
    else if (h > c) System.out.println("You win!");
    else if (h < c) System.out.println("I win!");
    else System.out.println("We tie.");
  }
}
