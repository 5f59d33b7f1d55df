import java.util.Scanner;
public class MyJack {
  static Scanner k = new Scanner(System.in);
  public static void main(String args[]) {
    rules();
    while (yn("Deal you in?")) {
      int p = hits(num() + num());
      int d = num() + 15;
      System.out.println("The dealer ended with " + d + " and you ended with " + p);
      System.out.println(result(p, d));
      //System.out.println("debug " + p + " " + d);
    }
  }
  /* rules */
  static void rules() {
    System.out.println("Rules - two cards each worth 1 to 10, hit all you want, whoever goes over 21 busts, high hand wins");
  }
  /* question -> boolean */
  static boolean yn(String q) {
    System.out.println(q + " Y or N");
    return k.next().toUpperCase().equals("Y");
  }
  /* -> card */
  static int num() { return 1 + (int)(Math.random() * 10); }
  /* total -> total after hitting */
  static int hits(int p) {
    System.out.println("You have " + p);
    while (p < 21 && yn("Hit?")) {
      p += num();
      System.out.println("Now you have " + p);
    }
    return p;
  }
  /* totals -> message */
  static String result(int p, int d) {
    if (p > 21) return "Bust! You lose!";
    if (d > p) return "You lose!";
    if (d > 21) return "Dealer busts! You win!";
    if (d == p) return "Push!";
    return "You win!";
  }
}
