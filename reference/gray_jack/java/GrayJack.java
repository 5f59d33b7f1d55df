// Gray Jack at the console: a small blackjack with no wagers, aces or face cards.

import java.util.Scanner;

public class GrayJack {
    static final int HIGHEST_CARD = 10;
    static final int GRAY_JACK = 21;
    static final int DEALER_BASE = 15;

    enum Outcome { WIN, LOSS, TIE }

    /** Plays games until the user has had enough. Takes no arguments and returns nothing. */
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        boolean playing = true;
        showRules();
        while (playing) {
            int user = dealUser();
            user = takeHits(keyboard, user);
            int dealer = dealDealer();
            Outcome outcome = decide(user, dealer);
            showResult(outcome, user, dealer);
            playing = agrees(keyboard, "Play again?");
        }
        System.out.println("Thanks for playing.");
    }

    /** Prints the rules. Takes nothing and returns nothing. */
    static void showRules() {
        System.out.println("GRAY JACK");
        System.out.println("You start with two cards, each worth 1 to 10, and may hit for more.");
        System.out.println("Exactly 21 is a Gray Jack. Go over 21 and you bust, which loses the game.");
        System.out.println("The dealer holds 15 plus one card. The higher hand that has not bust wins.");
    }

    /** Takes the keyboard and a question, asks until the answer is y or n, and returns true for y. */
    static boolean agrees(Scanner keyboard, String question) {
        while (true) {
            System.out.print(question + " (y/n) ");
            String answer = keyboard.nextLine().trim().toLowerCase();
            if (answer.matches("y|yes|n|no")) {
                return answer.startsWith("y");
            }
            System.out.println("Please type y or n.");
        }
    }

    /** Takes nothing and returns one random card, from 1 to 10. */
    static int drawCard() {
        return (int) (Math.random() * HIGHEST_CARD) + 1;
    }

    /** Takes nothing, shows the user's two starting cards, and returns their total. */
    static int dealUser() {
        int first = drawCard();
        int second = drawCard();
        int total = first + second;
        System.out.println();
        System.out.println("You are dealt " + first + " and " + second + ", which makes " + total + ".");
        return total;
    }

    /** Takes the keyboard and the user's total, offers cards below 21, and returns the new total. */
    static int takeHits(Scanner keyboard, int total) {
        while (total < GRAY_JACK && agrees(keyboard, "Hit?")) {
            int card = drawCard();
            total += card;
            System.out.println("You draw " + card + ", which makes " + total + ".");
        }
        return total;
    }

    /** Takes nothing and returns the dealer's total: 15 plus one card. */
    static int dealDealer() {
        return DEALER_BASE + drawCard();
    }

    /** Takes both totals and returns the result. A busted user loses, whatever the dealer has. */
    static Outcome decide(int user, int dealer) {
        if (user > GRAY_JACK) {
            return Outcome.LOSS;
        }
        if (dealer > GRAY_JACK || user > dealer) {
            return Outcome.WIN;
        }
        return user == dealer ? Outcome.TIE : Outcome.LOSS;
    }

    /** Takes a total and returns it as text, naming a bust or a Gray Jack. */
    static String describe(int total) {
        if (total > GRAY_JACK) {
            return total + " (bust)";
        }
        return total == GRAY_JACK ? total + " (Gray Jack)" : String.valueOf(total);
    }

    /** Takes the result and both totals, and prints them. Returns nothing. */
    static void showResult(Outcome outcome, int user, int dealer) {
        System.out.println("You have " + describe(user) + ". The dealer has " + describe(dealer) + ".");
        if (outcome == Outcome.WIN) {
            System.out.println("You win!");
        } else if (outcome == Outcome.LOSS) {
            System.out.println("The dealer wins.");
        } else {
            System.out.println("It is a tie.");
        }
    }
}
