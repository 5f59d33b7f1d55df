import java.util.Scanner;

public class GJ {
  static Scanner in = new Scanner(System.in);

  public static void main(String[] a) {
    howTo();
    System.out.print("What's your name? ");
    String name = in.nextLine();
    do {
      int t = hand(name);
      int c = 15 + rand(10);
      System.out.println("Computer has " + c);
      say(winner(t, c), name);
    } while (num("Another game? 1=yes 2=no") == 1);
  }

  static void howTo() { // prints the rules
    System.out.println("You and the computer both try for 21. Nearest one wins.");
    System.out.println("Careful, taking a card that puts you above 21 loses the game.");
  }

  static int rand(int n) { // takes n, returns 1 to n
    return (int) (Math.random() * n) + 1;
  }

  static int num(String q) { // takes a question, returns the number typed
    System.out.println(q);
    return in.nextInt();
  }

  static int hand(String name) { // plays for this name, returns the total
    int x = rand(10), y = rand(10), t = x + y;
    System.out.println(name + ", your cards are " + x + " and " + y + ", total " + t);
    while (t < 21 && num("Another card? 1=yes 2=no") == 1) {
      x = rand(10);
      t += x;
      System.out.println("You got " + x + ", total " + t);
    }
    if (t > 21) System.out.println("You busted!");
    return t;
  }

  static int winner(int t, int c) { // takes totals, returns 1 user, -1 computer, 0 tie
    if (t > 21) return -1;
    if (c > 21) return 1;
    return Integer.compare(t, c);
  }

  static void say(int w, String name) { // takes the winner code and prints it
    if (w > 0) System.out.println("You win, " + name + "!");
    else if (w < 0) System.out.println("Sorry " + name + ", the computer wins.");
    else System.out.println("That's a tie.");
  }
}
