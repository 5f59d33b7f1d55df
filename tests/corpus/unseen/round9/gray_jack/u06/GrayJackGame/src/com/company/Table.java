package com.company;

import java.util.Scanner;

public class Table {
    private Scanner scanner = new Scanner(System.in);

    // Asks the question given and returns true for Yes
    public boolean ask(String question) {
        System.out.println(question + " [Yes/No]");
        return scanner.nextLine().toUpperCase().startsWith("Y");
    }

    // Only prints
    public void rules() {
        System.out.println("The aim is a higher hand than the dealer that is still 21 or less.");
        System.out.println("Cards run from 1 to 10. The dealer holds 15 and one card.");
    }

    // Makes a hand with two cards and returns it
    public Hand deal() {
        Hand h = new Hand(0);
        System.out.println("You are dealt [" + h.draw() + "] [" + h.draw() + "]");
        return h;
    }

    // Lets the player add to the hand passed in
    public void offerCards(Hand h) {
        for (;;) {
            System.out.println("Hand value: " + h.getValue() + " (" + (21 - h.getValue()) + " away from 21)");
            if (h.getValue() >= 21) return;
            if (!ask("Would you like to stand?")) {
                System.out.println("You are dealt [" + h.draw() + "]");
            } else return;
        }
    }

    // Takes both hands and announces the outcome
    public void finish(Hand p, Hand d) {
        System.out.println("The dealer turns over " + d.getValue());
        if (p.beats(d)) System.out.println("Congratulations, you beat the dealer.");
        else if (p.isBust()) System.out.println("You have gone bust, so the dealer wins.");
        else if (d.beats(p)) System.out.println("Sorry, the dealer beat you.");
        else System.out.println("A push. Nobody wins.");
    }
}
