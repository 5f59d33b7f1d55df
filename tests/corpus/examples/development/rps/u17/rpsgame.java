import java.util.Scanner;
public class rpsgame
{
  public static void main(String args[])
  {
    Scanner sc = new Scanner(System.in);
    String[] t = {"Rock", "Paper", "Scissors"};
    System.out.println("Please enter your name:");
    String name = sc.nextLine();
    int x = 0, y = 0;
    while (x < 3 && y < 3)
    {
      int c = (int) Math.round(Math.random() * 2);
      System.out.println("1=Rock 2=Paper 3=Scissors");
      int p = sc.nextInt() - 1;
      if (p < 0 || p > 2) { System.out.println("Out of range, go again"); continue; }
      System.out.println(name + " plays " + t[p] + ". Computer plays " + t[c] + ".");
      if (p == c) System.out.println("Nobody wins.");
      else if (p == (c + 1) % 3) { System.out.println(name + " wins."); x++; }
      else { System.out.println("Computer wins."); y++; }
      System.out.println(name + "'s wins:\n" + x + "\nComputer's wins:\n" + y);
    }
    if (x == 3) System.out.println("Final result: " + name + " won the match");
    if (y == 3) System.out.println("Final result: Computer won the match");
  }
}
