import java.util.Scanner;
public class GrayJack {
    static Scanner in = new Scanner(System.in);
    // Purpose: rules. In: none. Out: none
    static void showRules() {
        System.out.println("Try to get closer to 21 than the dealer by taking hits. More than 21 is a bust.");
    }
    // Purpose: random number. In: limits. Out: number between them
    static int random(int min, int max) {
        return (int) (Math.random() * (max - min)) + min;
    }
    // Purpose: deal. In: none. Out: total
    static int deal() {
        int a = random(1, 10), b = random(1, 10);
        System.out.printf("Card 1: %d%nCard 2: %d%nTotal: %d%n", a, b, a + b);
        return a + b;
    }
    // Purpose: hits. In: total. Out: new total
    static int hits(int t) {
        while (t < 21) {
            System.out.print("Hit (true/false)? ");
            if (!in.nextBoolean()) break;
            int c = random(1, 10);
            t += c;
            System.out.printf("New card: %d%nTotal: %d%n", c, t);
        }
        return t;
    }
    // Purpose: result. In: totals. Out: text
    static String result(int p, int d) {
        if (p > 21) return "Player busts, dealer wins";
        if (d > 21) return "Dealer busts, player wins";
        return p > d ? "Player wins" : p < d ? "Dealer wins" : "Tie game";
    }
    public static void main(String[] args) {
        showRules();
        do {
            int p = hits(deal());
            int d = 15 + random(1, 10);
            System.out.println("Dealer: " + d + "\n" + result(p, d));
            System.out.print("New game (true/false)? ");
        } while (in.nextBoolean());
    }
}
