import java.util.Scanner;
// THIS IS THE ONE TO GRADE
public class GrayJackFinal {
  public static void main(String[] args) {
    Scanner t = new Scanner(System.in);
    int games = 0, wins = 0;
    Rules();
    String p = "Yes";
    while (p.equals("Yes")) {
        int u = Deal();
      u = Hits(u, t);
        int c = Comp();
      if (Results(u, c)) wins++;
      games++;
      System.out.println("Keep playing? Type Yes or No (capital first letter)");
      p = t.next();
    }
    System.out.println("You won " + wins + " out of " + games + (games == 1 ? " game" : " games"));
  }
  public static void Rules() {
    //Says the rules, no input or output
    System.out.println("You will be delt 2 numbers from 1-10. Hit to add another number.");
    System.out.println("21 is Gray Jack. 22 or more is a bust. Be higher than the computer to win.");
  }
  public static int Deal() {
    //Outputs the 2 numbers added together
    int n1 = (int)(Math.random()*10)+1;
    int n2 = (int)(Math.random()*10)+1;
    //System.out.println("here");
    System.out.println(n1 + " + " + n2 + " = " + (n1+n2));
    return n1+n2;
  }
  public static int Hits(int u, Scanner t) {
    //Inputs the total and outputs it after hitting
    for (int i = 0; i < 100; i++) {
      System.out.println("Type Hit or Stay (you are " + (21-u) + " away from 21)");
      String h = t.next();
      if (h.equals("Hit")) {
        int n3 = (int)(Math.random()*10)+1;
        System.out.println(u + " + " + n3 + " = " + (u+n3));
        u = u+n3;
        if (u == 21) { System.out.println("Gray Jack!"); i = 100; }
        if (u > 21) i = 100;
      }
      else if (h.equals("Stay")) i = 100;
      else i--;
    }
    return u;
  }
  public static int Comp() {
    //Outputs the computers total
    return (int)(Math.random()*10)+16;
  }
  public static boolean Results(int u, int c) {
    //Inputs both totals, outputs true for a win
    System.out.println("Final score " + u + " (you) to " + c + " (computer)");
    if (u <= 21 && (c > 21 || u > c)) { System.out.println("Nice job, you won"); return true; }
    if (u == c && u <= 21) System.out.println("No winner, same score");
    else System.out.println("You lost this time");
    return false;
  }
}
