package org.example;

import java.util.Random;
import java.util.Scanner;

public class Table {
    private final Scanner in = new Scanner(System.in);
    private final Random rng = new Random();

    /** Prints the rules. */
    public void printRules() {
        System.out.println("=== GRAY JACK RULES ===");
        System.out.println("Collect cards worth up to 21 in all. More than that is a bust.");
        System.out.println("Exactly 21 is a Gray Jack and wins on the spot.");
        System.out.println("Otherwise you need to beat the dealer, who gets 16 to 25.");
        System.out.println("=======================");
    }

    /** Asks until one of two words is typed, returns true for the first word. */
    public boolean choose(String prompt, String a, String b) {
        while (true) {
            System.out.println(prompt);
            String s = in.nextLine().trim();
            if (s.equalsIgnoreCase(a)) return true;
            if (s.equalsIgnoreCase(b)) return false;
            System.out.println("Invalid input.");
        }
    }

    /** Returns a new hand with two cards. */
    public Hand deal() {
        Hand h = new Hand();
        for (int i = 0; i < 2; i++) h.add(rng.nextInt(10) + 1);
        System.out.println(h);
        return h;
    }

    /** Adds cards to the hand for as long as the player hits. */
    public void offerCards(Hand h) {
        while (h.getValue() < 21 && choose("Hit or Stand?", "hit", "stand")) {
            h.add(rng.nextInt(10) + 1);
            System.out.println(h);
        }
    }

    /** Takes the player's value, plays the dealer if needed and returns the result. */
    public String settle(int value) {
        if (value > 21) return "Bust! This round goes to the dealer.";
        if (value == 21) return "Gray Jack! This round goes to you.";
        int dealer = 15 + rng.nextInt(10) + 1;
        System.out.println("Dealer shows " + dealer);
        if (dealer > 21 || dealer < value) return "This round goes to you.";
        if (dealer == value) return "This round is a push.";
        return "This round goes to the dealer.";
    }
}
