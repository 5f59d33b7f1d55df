import java.util.Scanner;

public class TwentyOne {
    static Scanner key = new Scanner(System.in);

    // Prints a welcome with the rules
    public static void welcome() {
        System.out.println("*** Gray Jack ***");
        System.out.println("You begin with 2 cards. Hit as much as you like but stay at or below 21.");
        System.out.println("The best total wins.");
    }

    // Returns a random value 1..10
    public static int value() {
        return (int) (Math.random() * 10) + 1;
    }

    // Receives a card value, returns the starting hand
    public static int opening(int v) {
        int hand = 0;
        for (int i = 0; i < 2; i++) {
            hand = hand + v;
        }
        System.out.println("Your starting hand is worth " + hand);
        return hand;
    }

    // Receives the hand, returns the hand when the user is finished
    public static int hitting(int hand) {
        while (hand < 21) {
            System.out.print("Hit (h) or stay (s)? ");
            if (!key.next().equalsIgnoreCase("h")) break;
            int v = value();
            hand += v;
            System.out.println("That card was " + v + ". Your hand is worth " + hand);
        }
        return hand;
    }

    // Receives both hands, returns the result as words
    public static String compare(int hand, int dealer) {
        if (hand > 21) return "Oh no, you bust. You lose.";
        if (dealer > 21 || hand > dealer) return "Good job, you win!";
        if (hand == dealer) return "You and the dealer tied.";
        return "Oh no, you lose.";
    }

    public static void main(String[] args) {
        welcome();
        do {
            int hand = hitting(opening(value()));
            int dealer = 15 + value();
            System.out.println("Dealer's hand is worth " + dealer);
            System.out.println(compare(hand, dealer));
            System.out.print("Try again (y/n)? ");
        } while (key.next().equalsIgnoreCase("y"));
    }
}
