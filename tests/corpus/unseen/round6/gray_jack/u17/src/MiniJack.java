import java.util.Random;
import java.util.Scanner;

public class MiniJack {
    static final int LIMIT = 21;
    static Scanner in = new Scanner(System.in);
    static Random dice = new Random();

    // Shows the rules then loops the games and keeps a tally.
    public static void main(String[] args) {
        banner();
        int won = 0, played = 0;
        do {
            played++;
            System.out.println("\n=== Game " + played + " ===");
            if (showdown(buildHand(), dealCard() + 15)) won++;
        } while (ask("One more game? y/n: "));
        System.out.println("Games won: " + won + " of " + played);
    }

    // In: nothing. Out: nothing. Prints the rules.
    static void banner() {
        System.out.println("MiniJack");
        System.out.println(" * Cards run from 1 to 10 and you begin with two of them");
        System.out.println(" * Draw as often as you dare, but above 21 is a bust");
        System.out.println(" * The house has 15 plus one card. Higher hand that is not bust wins");
    }

    // In: nothing. Out: a card value.
    static int dealCard() {
        return dice.nextInt(10) + 1;
    }

    // In: a prompt. Out: true for y, false for n. Repeats on anything else.
    static boolean ask(String prompt) {
        while (true) {
            System.out.print(prompt);
            String t = in.next();
            if (t.equalsIgnoreCase("y")) return true;
            if (t.equalsIgnoreCase("n")) return false;
        }
    }

    // In: nothing. Out: the player's total after drawing.
    static int buildHand() {
        int left = dealCard(), right = dealCard();
        int total = left + right;
        System.out.println("[" + left + "] [" + right + "]   total " + total);
        while (total < LIMIT && ask("Draw? y/n: ")) {
            int c = dealCard();
            total += c;
            System.out.println("[" + c + "]   total " + total);
        }
        return total;
    }

    // In: both totals. Out: true if the player won. Prints the result.
    static boolean showdown(int player, int house) {
        System.out.printf("Player: %d   House: %d%n", player, house);
        if (player > LIMIT && house > LIMIT) {
            System.out.println("Both bust - tie.");
        } else if (player > LIMIT) {
            System.out.println("Player bust - house wins.");
        } else if (house > LIMIT || player > house) {
            System.out.println("Player wins!");
            return true;
        } else if (player == house) {
            System.out.println("Same total - tie.");
        } else {
            System.out.println("House wins.");
        }
        return false;
    }
}
