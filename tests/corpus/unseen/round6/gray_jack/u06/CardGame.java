import java.util.Scanner;

/**
 * Assignment 4: Blackjack with chips
 * @author Tom Okafor
 */
public class CardGame {

    /** Runs the game. */
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        int chips = 100;
        String again = "yes";
        while (again.equalsIgnoreCase("yes")) {
            chips += round(console);
            System.out.println("Chips: " + chips);
            System.out.print("Deal again? (yes/no) ");
            again = console.next();
        }
        System.out.println("You walk away with " + chips + " chips.");
    }

    /** Plays one round and returns the change in chips. */
    public static int round(Scanner console) {
        int up = draw();
        int x = draw();
        int y = draw();
        int hand = x + y;
        System.out.println("\nDealer shows " + up);
        System.out.println("Player holds " + x + " + " + y + " = " + hand);
        while (hand < 21) {
            System.out.print("(H)it or (S)tand: ");
            char c = console.next().toUpperCase().charAt(0);
            if (c != 'H') {
                break;
            }
            int z = draw();
            System.out.println("Player holds " + hand + " + " + z + " = " + (hand + z));
            hand += z;
        }
        if (hand > 21) {
            System.out.println("Player busts. Dealer wins.");
            return -10;
        }
        return settle(hand, finishDealer(up));
    }

    /** Returns a card, with jack queen king counted as 10. */
    public static int draw() {
        return Math.min(10, (int) (Math.random() * 13 + 1));
    }

    /** Dealer draws from his up card until 17, returns his total. */
    public static int finishDealer(int total) {
        while (total < 17) {
            total += draw();
        }
        System.out.println("Dealer holds " + total);
        return total;
    }

    /** Compares the hands, prints the winner and returns the payout. */
    public static int settle(int hand, int dealer) {
        if (dealer > 21) {
            System.out.println("Dealer busts. Player wins.");
            return 10;
        }
        if (hand == dealer) {
            System.out.println("Push, chips returned.");
            return 0;
        }
        if (hand > dealer) {
            System.out.println("Player wins.");
            return 10;
        }
        System.out.println("Dealer wins.");
        return -10;
    }
}
