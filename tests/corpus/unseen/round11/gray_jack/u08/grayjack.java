import java.util.Scanner;
public class grayjack {
  public static void main (String [] args) {
    Scanner kb = new Scanner (System.in);
    int p, d;
    int loop = 1;
    Rules ();
    while (loop == 1) {
      d = Rand () + 15;   //dealer goes face down first
      p = Deal ();
      p = Hit (p, kb);
      Show ("DEALER", d);
      if (Won (p, d))
        System.out.println ("Winner winner chicken dinner");
      else
        System.out.println ("You did not win this time");
      System.out.println ("Enter 1 to play again or 0 to quit");
      loop = kb.nextInt ();
    }
  }
  public static void Rules () { //prints rules. no input no output
    System.out.println ("The object is to get as close as you can to 21 and not go above it.");
    System.out.println ("You must have more than the dealer. The dealer takes all ties.");
  }
  public static int Rand () { //outputs random 1 to 10
    return 1 + (int) (10 * Math.random ()); }
  public static void Show (String who, int n) { //inputs a name and a total and prints them
    System.out.println ("--" + who + "--");
    System.out.println ("Total:");
    System.out.println (n);
  }
  public static int Deal () { //outputs 2 cards added together
    int a = Rand (); int b = Rand ();
    System.out.println ("Cards:");
    System.out.println (a + " " + b);
    Show ("PLAYER", a + b);
    return a + b;
  }
  public static int Hit (int p, Scanner kb) { //inputs total, outputs total after hitting
    int x = 1;
    while (x == 1 && p < 21) {
      System.out.println ("Enter 1 for another card or 0 for no more");
      x = kb.nextInt ();
      if (x == 1) {
        int c = Rand ();
        System.out.println ("Card:");
        System.out.println (c);
        p = p + c;
        Show ("PLAYER", p); }
    }
    return p;
  }
  public static boolean Won (int p, int d) { //inputs totals, outputs true when player won
    return p <= 21 && (d > 21 || p > d);
  }
}
