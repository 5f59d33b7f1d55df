// A. Student, evening section
import java.util.Scanner;

public class GrayJack {
    static Scanner kb = new Scanner(System.in);

    public static void main(String[] args) {
        intro();
        boolean going = true;
        while (going) {
            int mine = hitLoop(startHand());
            int house = 15 + card();
            System.out.println("The house is holding " + house);
            System.out.println(verdict(mine, house));
            going = yes("Got time for one more round?");
        }
        System.out.println("Get home safe.");
    }

    // in: none, out: none. Explains the game
    static void intro() {
        System.out.println("GRAY JACK");
        System.out.println("You start with two cards worth 1-10 and can ask for extras.");
        System.out.println("Finish nearer to 21 than the house to win. Above 21 is a bust.");
    }

    // in: none, out: one card
    static int card() {
        return (int) (Math.random() * 10) + 1;
    }

    // in: none, out: sum of the first two cards
    static int startHand() {
        int a = card(), b = card();
        System.out.println("\nYou picked up " + a + " and " + b + ", that makes " + (a + b));
        return a + b;
    }

    // in: starting sum, out: sum after the extra cards
    static int hitLoop(int sum) {
        while (sum < 21 && yes("Need one more card?")) {
            int c = card();
            sum += c;
            System.out.println("It's a " + c + ", that makes " + sum);
        }
        return sum;
    }

    // in: both sums, out: sentence about who won
    static String verdict(int mine, int house) {
        if (mine > 21) return "Too many! House takes it.";
        if (house > 21) return "House went over, this one is yours.";
        if (mine > house) return "You beat the house!";
        if (mine < house) return "The house beat you.";
        return "Dead even.";
    }

    // in: a question, out: true for y
    static boolean yes(String q) {
        System.out.print(q + " [y/n] ");
        return kb.next().toLowerCase().startsWith("y");
    }
}
