import java.util.Random;
import java.util.Scanner;

public class TwentyOne {
    static Scanner userInput = new Scanner(System.in);
    static Random deck = new Random();

    public static void main(String[] args) {
        howToPlay();
        String again;
        do {
            int points = nextCard();
            points += nextCard();
            points = turn(points);
            outcome(points, 16 + deck.nextInt(10));
            System.out.println("Shuffle up and go again? (y/n)");
            again = userInput.next();
        } while (again.equals("y"));
    }

    // how to play text
    static void howToPlay() {
        System.out.println("Beat the dealer by getting closest to 21 without busting.");
        System.out.println("I added aces for extra credit, they can be 1 or 11!");
    }

    // returns what the next card is worth, you choose for an ace
    static int nextCard() {
        int v = deck.nextInt(10) + 1;
        if (v == 1) {
            System.out.println("Ace! Should it count as 1 or 11?");
            v = userInput.nextInt();
        }
        System.out.println("You pulled a " + v);
        return v;
    }

    // takes points, returns points once the player is done
    static int turn(int points) {
        System.out.println("Points: " + points);
        if (points >= 21) return points;
        System.out.println("Hit or stay?");
        if (userInput.next().equalsIgnoreCase("hit")) return turn(points + nextCard());
        return points;
    }

    // takes the two scores and prints what happened
    static void outcome(int points, int dealer) {
        System.out.println("Dealer's points: " + dealer);
        if (points > 21) {
            System.out.println("Busted! You lose.");
        } else if (points > dealer || dealer > 21) {
            System.out.println("Dealer busted! You win!");
        } else if (points < dealer) {
            System.out.println("You lose.");
        }
    }
}
