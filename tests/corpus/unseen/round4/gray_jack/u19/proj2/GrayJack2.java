import java.util.Scanner;

public class GrayJack2 {
    static Scanner reader = new Scanner(System.in);

    /** Explains the game to the user. */
    static void explain() {
        System.out.println("You and the dealer both try for 21. Hit for more cards; go over and you are bust.");
    }

    /** Returns a card, 1 to 10. */
    static int pick() {
        return (int) Math.round(Math.random() * 10 + 0.5);
    }

    /** Returns the dealer's hand. */
    static int dealerHand() {
        return 15 + (int) Math.random() * 10 + 1;
    }

    /** Takes the opening total and returns the total after any hits. */
    static int hitLoop(int sum) {
        System.out.println("Your opening total: " + sum);
        while (sum < 21) {
            System.out.print("One more card? (y/n) ");
            if (!reader.nextLine().equals("y")) break;
            sum += pick();
            System.out.println("Your new total: " + sum);
        }
        return sum;
    }

    /** Takes the totals and returns the result. */
    static String decide(int u, int d) {
        if (u > 21) return "You went over, so you lost.";
        if (d > 21 || u > d) return "You won!";
        return u == d ? "It is a tie." : "You lost.";
    }

    public static void main(String[] args) {
        explain();
        String reply;
        do {
            int u = hitLoop(pick() + pick());
            int d = dealerHand();
            System.out.println("Dealer's total: " + d + "\n" + decide(u, d));
            System.out.print("One more game? (y/n) ");
            reply = reader.nextLine();
        } while (reply == "y");
    }
}
