import java.util.Scanner;

public class Table {
    private static Scanner in = new Scanner(System.in);

    /** Plays rounds until the user leaves. */
    public static void main(String[] args) {
        Shoe shoe = new Shoe();
        do {
            Hand dealer = newHand(shoe);
            Hand player = newHand(shoe);
            playerMoves(player, shoe);
            if (player.value() <= 21) {
                dealerMoves(dealer, shoe);
            }
            System.out.println(outcome(player.value(), dealer.value()));
            System.out.print("New round? (y/n) ");
        } while (in.nextLine().equalsIgnoreCase("y"));
    }

    /** Returns a hand with two cards from the shoe. */
    private static Hand newHand(Shoe shoe) {
        Hand h = new Hand();
        h.add(shoe.next());
        h.add(shoe.next());
        return h;
    }

    /** Lets the user add to hand h. */
    private static void playerMoves(Hand h, Shoe shoe) {
        System.out.println("Player: " + h);
        while (h.value() < 21) {
            System.out.print("Hit or Stand? ");
            String move = in.nextLine().toLowerCase();
            if (move.equals("hit")) {
                h.add(shoe.next());
                System.out.println("Player: " + h);
            } else if (move.equals("stand")) {
                return;
            } else {
                System.out.println("Invalid move.");
            }
        }
    }

    /** Dealer has to draw up to 17. */
    private static void dealerMoves(Hand h, Shoe shoe) {
        while (h.value() < 17) {
            h.add(shoe.next());
        }
        System.out.println("Dealer: " + h);
    }

    /** Returns the text for how the round ended. */
    private static String outcome(int p, int d) {
        if (p > 21) return "Player busts. Dealer wins.";
        if (d > 21) return "Dealer busts. Player wins.";
        if (p == d) return "Push!";
        return p > d ? "Player wins." : "Dealer wins.";
    }
}
