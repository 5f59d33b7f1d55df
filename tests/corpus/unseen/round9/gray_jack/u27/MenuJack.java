import java.util.Scanner;

public class MenuJack
{
  static Scanner stdin = new Scanner(System.in);

  //-----------------------------------------
  //  Shows the menu until they pick exit
  //-----------------------------------------
  public static void main(String[] args)
  {
    int pick, best = 0;
    while ((pick = choose("\nMAIN MENU\n 1. Play a game\n 2. Rules\n 3. Exit\nSelection: ", 3)) != 3)
    {
      if (pick == 2) help();
      else
      {
        int pts = userTurn();
        best = score(pts, 15 + card(), best);
      }
    }
  }

  //-----------------------------------------
  //  Prints the menu, returns a number 1 to max
  //-----------------------------------------
  static int choose(String menu, int max)
  {
    System.out.print(menu);
    int n = 0;
    while (n < 1 || n > max)
    {
      try { n = Integer.parseInt(stdin.next()); }
      catch (NumberFormatException e) { }
    }
    return n;
  }

  //-----------------------------------------
  //  Prints the rules
  //-----------------------------------------
  static void help()
  {
    System.out.println("You begin with two cards, 1 to 10 each, and may hit for more.");
    System.out.println("Over 21 is a bust. Finish above the computer, or have it bust, to win.");
  }

  //-----------------------------------------
  //  Returns a card
  //-----------------------------------------
  static int card()
  {
    return 10 - (int)(Math.random() * 10);
  }

  //-----------------------------------------
  //  Deals and hits, returns the points
  //-----------------------------------------
  static int userTurn()
  {
    int a = card(), b = card(), pts = a + b;
    String all = a + ", " + b;
    do
    {
      System.out.println("Hand: " + all + "   Points: " + pts);
      if (pts > 20 || choose(" 1. Hit\n 2. Stand\nSelection: ", 2) == 2) return pts;
      a = card();
      all += ", " + a;
      pts += a;
    } while (true);
  }

  //-----------------------------------------
  //  Takes both hands and the old best, prints who won, returns the new best
  //-----------------------------------------
  static int score(int pts, int cpu, int best)
  {
    System.out.println("CPU points: " + cpu);
    if (pts > 21) System.out.println("** Busted - CPU wins **");
    else if (cpu > 21) System.out.println("** Busted - Player wins **");
    else if (pts == cpu) System.out.println("** Tie **");
    else System.out.println("** " + (pts > cpu ? "Player" : "CPU") + " wins **");
    if (pts <= 21 && pts > best) best = pts;
    System.out.println("Best hand so far: " + best);
    return best;
  }
}
