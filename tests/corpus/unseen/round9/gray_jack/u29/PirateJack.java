import java.util.Scanner;

/* I made it pirate themed, hope thats ok */
public class PirateJack {

    static Scanner parrot = new Scanner(System.in);
    static String[] WORDS = {"", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};

    // where it all begins
    public static void main(String[] args) {
        theCode();
        do {
            int captain = 15 + plunder();
            int loot = greed(board());
            System.out.println(reckoning(loot, captain));
        } while (aye("\nCare for another round, matey?"));
        System.out.println("Fair winds to ye.");
    }

    // the pirate code (rules). nothing in or out
    static void theCode() {
        System.out.println("Ahoy! These be the rules. Ye draw cards worth one to ten.");
        System.out.println("Get nearer 21 than the Captain and ye win. Go past 21 and ye sink.\n");
    }

    // hands back a card
    static int plunder() { return (int) (Math.random() * 10.0) + 1; }

    // question in, true out if they agree
    static boolean aye(String q) {
        System.out.print(q + " (aye/nay) ");
        String a = parrot.nextLine().toLowerCase();
        return a.startsWith("a") || a.startsWith("y");
    }

    // first two cards, hands back the sum
    static int board() {
        int port = plunder(), starboard = plunder();
        System.out.println("Ye be dealt a " + WORDS[port] + " and a " + WORDS[starboard] + ". That be " + (port + starboard) + " in all.");
        return port + starboard;
    }

    // sum in, sum after hits out
    static int greed(int loot) {
        while (loot < 21) {
            if (aye("Will ye take another card?") == false) break;
            int c = plunder();
            loot = loot + c;
            System.out.println("Up comes a " + WORDS[c] + ". That be " + loot + " in all.");
            if (loot == 21) System.out.println("GRAY JACK, shiver me timbers!");
        }
        return loot;
    }

    // both sums in, the ending out
    static String reckoning(int loot, int captain) {
        if (loot > 21) return "Ye went overboard! Ye lose.";
        String s = "The Captain shows " + captain + ". ";
        if (captain > 21) s += "He went overboard! Victory be yours!";
        else if (loot > captain) s += "Victory be yours!";
        else if (loot < captain) s += "No victory for ye, the Captain wins.";
        else s += "A stalemate, no winner.";
        return s;
    }
}
