import java.util.Random;
import java.util.Scanner;

public class Game2 {
    static Random rng = new Random();

    // Runs the game
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int games = 0;
        System.out.println("How to play: hit to draw cards, stand to stop. Closest to 21 without busting wins.");
        do {
            int player = firstHand();
            player = hitPhase(player, input);
            endPhase(player, dealerHand());
            games++;
            System.out.print("Continue playing? (true/false): ");
        } while (input.nextBoolean());
        System.out.println("Games played: " + games);
    }

    // Returns the starting hand
    static int firstHand() {
        int c = rng.nextInt(10) + 1;
        int d = rng.nextInt(10) + 1;
        System.out.println("Player cards: " + c + " | " + d);
        return c + d;
    }

    // Takes the hand and returns it after hitting
    static int hitPhase(int hand, Scanner input) {
        System.out.println("Player total: " + hand);
        System.out.print("Hit? (true/false): ");
        boolean hit = input.nextBoolean();
        while (hit) {
            int c = rng.nextInt(10) + 1;
            hand += c;
            System.out.println("Player card: " + c);
            System.out.println("Player total: " + hand);
            System.out.print("Hit? (true/false): ");
            hit = input.nextBoolean();
        }
        return hand;
    }

    // Returns 15 plus a card
    static int dealerHand() {
        return 15 + rng.nextInt(11);
    }

    // Takes both hands and prints the winner
    static void endPhase(int p, int d) {
        System.out.println("Dealer total: " + d);
        if (p > 21) {
            System.out.println("Player busted. Dealer wins.");
        } else if (d > 21 || p > d) {
            System.out.println("Player wins.");
        } else if (p == d) {
            System.out.println("Stand-off, no one wins.");
        } else {
            System.out.println("Dealer wins.");
        }
    }
}
