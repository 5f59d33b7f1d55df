package org.example;

import java.util.Scanner;

public class Table {
    enum Outcome { WIN, LOSS, PUSH }
    private final Scanner in = new Scanner(System.in);

    // explains the game
    void explain() {
        System.out.println("== Gray Jack ==\nGoal: finish above the dealer without exceeding 21.\nThe dealer always holds 15 plus one card.");
    }

    // keeps asking until one of the two words is typed, true for the first word
    boolean choose(String text, String a, String b) {
        for (;;) {
            System.out.printf("%s [%s/%s] ", text, a, b);
            String s = in.nextLine().trim();
            if (s.equalsIgnoreCase(a)) return true;
            if (s.equalsIgnoreCase(b)) return false;
            System.out.println("Invalid option.");
        }
    }

    // the players turn, returns their final value
    int playPlayer() {
        Hand h = new Hand();
        h.take(2);
        System.out.println("\nPlayer  " + h);
        while (h.value() < 21 && choose("Action", "hit", "stand")) {
            h.take(1);
            System.out.println("Player  " + h);
        }
        return h.value();
    }

    // the dealers turn, returns its final value
    int playDealer() {
        Hand h = new Hand();
        h.cards.add(15);
        h.take(1);
        System.out.println("Dealer  " + h);
        return h.value();
    }

    // outcome for the player given both values
    Outcome settle(int p, int d) {
        return p > 21 ? Outcome.LOSS : d > 21 || p > d ? Outcome.WIN : p == d ? Outcome.PUSH : Outcome.LOSS;
    }
}
