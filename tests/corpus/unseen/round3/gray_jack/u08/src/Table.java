import java.util.Scanner;
public class Table {
    static Scanner in = new Scanner(System.in);
    // rules
    static void welcome() {
        System.out.println("RULES\n1. You get two cards\n2. Take hits if you want\n3. Over 21 is a bust\n4. Higher hand wins");
    }
    // true when they answer y
    static boolean ask(String q) {
        System.out.print(q + " [y/n] ");
        return in.next().equalsIgnoreCase("y");
    }
    // hit loop, total in and total out
    static int hits(int p) {
        while (p < 21 && ask("You're at " + p + ", " + (21 - p) + " to go. Hit?"))
            p = Deck.next(p);
        return p;
    }
    // scoreboard for both totals
    static void settle(int p, int d) {
        System.out.println("YOU\tDEALER\n" + p + "\t" + d);
        if (p > 21) System.out.println("Bust - you lose");
        else if (d > 21) System.out.println("Dealer bust - you win");
        else if (p == d) System.out.println("Push");
        else System.out.println(p > d ? "You win" : "You lose");
    }
}
