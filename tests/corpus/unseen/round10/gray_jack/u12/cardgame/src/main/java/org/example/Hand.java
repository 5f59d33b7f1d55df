package org.example;

import java.util.ArrayList;
import java.util.concurrent.ThreadLocalRandom;

public class Hand {
    private ArrayList<Integer> cards = new ArrayList<>();

    /** A new hand has two cards. */
    public Hand() {
        add(roll());
        add(roll());
    }

    /** Returns a random card (the 11 is exclusive). */
    static int roll() {
        return ThreadLocalRandom.current().nextInt(1, 11);
    }

    /** Puts the card in the hand. */
    public void add(int card) {
        cards.add(card);
    }

    /** Returns everything added up. */
    public int value() {
        int v = 0;
        for (int c : cards) v += c;
        return v;
    }

    /** Returns the hand for printing. */
    @Override
    public String toString() {
        return "Hand{cards=" + cards + ", value=" + value() + "}";
    }
}
