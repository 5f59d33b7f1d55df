import java.util.Scanner;

public class Jack {
    static Scanner s = new Scanner(System.in);

    // method 1: the rules
    static void rules() {
        System.out.println("How it works: cards are 1 thru 10, hit until you like your total, don't pass 21.");
        System.out.println("Higher total than the dealer wins. Play as long as you like!");
    }
    // method 2: gives a card
    static int card() { return (int) (10 * Math.random()) + 1; }

    // method 3: gets two cards, gives the total after hitting
    static int turn(int x, int y) {
        int t = x + y;
        System.out.println("Starting cards " + x + " and " + y + " --> " + t);
        while (t < 21) {
            System.out.print("H to hit, S to stay: ");
            if (s.next().toUpperCase().charAt(0) != 'H') break;
            x = card();
            t += x;
            System.out.println("Hit card " + x + " --> " + t);
        }
        return t;
    }
    // method 4: gets both totals, prints who won
    static void end(int t, int d) {
        System.out.println("Dealer --> " + d);
        if (t > 21) System.out.println("You busted. Dealer wins.");
        else if (d > 21 || t > d) System.out.println("You win!");
        else System.out.println("Dealer wins.");
    }
    // method 5: one whole game
    static void game() { end(turn(card(), card()), 15 + card()); }

    // method 6: true if they want more
    static boolean more() {
        System.out.print("Another game? Y or N: ");
        return s.next().equalsIgnoreCase("y");
    }
    public static void main(String[] args) {
        rules();
        game();
        if (more()) {
            game();
            more();
        }
        System.out.println("See ya");
    }
}
