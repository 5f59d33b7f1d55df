import java.util.Scanner;

public class TwentyOne {
  static Scanner in = new Scanner(System.in);
  static int wins, losses, ties;

  public static void main(String[] args) {
    banner();
    game(1);
  }

  // title and rules
  static void banner() {
    System.out.println("#############\n# GRAY JACK #\n#############");
    System.out.println("Land on 21 exactly and you win on the spot. Go past it and you lose.");
    System.out.println("Stop before that and the closer hand wins.");
  }

  // plays game number n then calls itself if they want more
  static void game(int n) {
    System.out.println("\n--- Round " + n + " ---");
    int a = rand(), b = rand();
    picture(a);
    picture(b);
    score(hit(a + b));
    System.out.println("Wins: " + wins + "  Losses: " + losses + "  Ties: " + ties);
    System.out.print("(P)lay again or (Q)uit? ");
    if (Character.toUpperCase(in.next().charAt(0)) == 'P') game(n + 1);
    else System.out.println("You won " + wins + " games out of " + n + ".");
  }

  // returns a card value
  static int rand() { return (int) (Math.random() * (10 - 1 + 1)) + 1; }

  // draws a box around the card v
  static void picture(int v) {
    System.out.printf("+----+%n| %2d |%n+----+%n", v);
  }

  // t = total. keeps calling itself for each hit, returns the last total
  static int hit(int t) {
    System.out.println("Your total: " + t);
    if (t >= 21) return t;
    System.out.print("(H)it or (S)tay? ");
    if (Character.toUpperCase(in.next().charAt(0)) != 'H') return t;
    int c = rand();
    picture(c);
    return hit(t + c);
  }

  // t = players total. deals the computer if it has to and counts the result
  static void score(int t) {
    if (t == 21) { System.out.println("GRAY JACK! You win!"); wins++; return; }
    if (t > 21) { System.out.println("Bust! You lose!"); losses++; return; }
    int c = 15 + rand();
    System.out.println("Computer total: " + c);
    if (c > 21 || t > c) { System.out.println("You win!"); wins++; }
    else if (c == t) { System.out.println("Standoff - a tie."); ties++; }
    else { System.out.println("You lose!"); losses++; }
  }
}
/* sample run

--- Round 1 ---
+----+
|  9 |
+----+
+----+
| 10 |
+----+
Your total: 19
(H)it or (S)tay? s
Computer total: 17
You win!
Wins: 1  Losses: 0  Ties: 0
(P)lay again or (Q)uit? q
You won 1 games out of 1.
*/
