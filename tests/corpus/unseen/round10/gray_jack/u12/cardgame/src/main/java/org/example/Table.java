package org.example;

import java.util.Scanner;

public class Table {
    enum Outcome { PLAYER_WINS, DEALER_WINS, PUSH }

    private final Scanner console = new Scanner(System.in);

    /** Prints the rules. */
    void printHelp() {
        System.out.println("Rules: hit to add a card. Highest value up to 21 wins. Over 21 is a bust.");
    }

    /** Asks the question until it gets y or n, true for y. */
    boolean confirm(String question) {
        while (true) {
            System.out.print(question + " <y|n> ");
            switch (console.nextLine().trim()) {
                case "y": return true;
                case "n": return false;
                default: System.err.println("Invalid input.");
            }
        }
    }

    /** Lets the player add to the hand. */
    void offerCards(Hand h) {
        System.out.println(h);
        while (h.value() < 21 && confirm("Hit?")) {
            h.add(Hand.roll());
            System.out.println(h);
        }
    }

    /** Returns the outcome for two values. */
    static Outcome decide(int p, int d) {
        if (p > 21) return Outcome.DEALER_WINS;
        if (p == d) return Outcome.PUSH;
        return (d > 21 || p > d) ? Outcome.PLAYER_WINS : Outcome.DEALER_WINS;
    }

    /** Prints the end of the game. */
    void settle(int p, int d) {
        System.out.println("player=" + p + " dealer=" + d);
        System.out.println("Outcome: " + decide(p, d));
    }
}
