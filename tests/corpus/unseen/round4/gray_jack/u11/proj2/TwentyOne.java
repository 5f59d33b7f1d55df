import java.util.*;

public class TwentyOne {
    static final int LIMIT = 21;
    static final Random RNG = new Random();
    static final Scanner IN = new Scanner(System.in);
    enum Outcome { WIN, LOSS, DRAW }

    public static void main(String[] args) {
        printRules();
        do {
            int player = takeHits(RNG.nextInt(10) + 1, RNG.nextInt(10) + 1);
            int dealer = 16 + RNG.nextInt(10);
            System.out.println("Player " + player + " - Dealer " + dealer);
            System.out.println("Your result: " + judge(player, dealer));
        } while (choose("[P]lay again / [Q]uit").equals("P"));
    }

    // Prints the rules.
    static void printRules() {
        System.out.println("RULES\n * Cards count 1-10\n * Hit to draw, stand to stop\n * Above 21 is bust\n * Nearest to 21 wins");
    }

    // Shows a menu and returns the reply in capitals.
    static String choose(String menu) {
        System.out.print(menu + " > ");
        return IN.next().toUpperCase();
    }

    // Takes the opening cards and returns the final total.
    static int takeHits(int a, int b) {
        int total = a + b;
        System.out.println("Dealt [" + a + "] [" + b + "], total " + total + "/21");
        while (total < LIMIT && choose("[H]it / [S]tand").equals("H")) {
            int c = RNG.nextInt(10) + 1;
            total += c;
            System.out.println("Drew [" + c + "], total " + total + "/21");
        }
        return total;
    }

    // Takes both totals; whoever is nearest 21 wins.
    static Outcome judge(int p, int d) {
        if (p > LIMIT) return Outcome.LOSS;
        int mine = Math.abs(LIMIT - p), his = Math.abs(LIMIT - d);
        if (mine == his) return Outcome.DRAW;
        return mine < his ? Outcome.WIN : Outcome.LOSS;
    }
}
