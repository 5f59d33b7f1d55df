package org.example;

import java.util.ArrayList;

public class Hand {
    private ArrayList<Integer> cards = new ArrayList<>();

    /** Puts the given card in the hand. */
    public void add(int card) {
        cards.add(card);
    }

    /** Returns all the cards added up. */
    public int getValue() {
        int v = 0;
        for (int c : cards) v += c;
        return v;
    }

    /** Returns the hand as text. */
    @Override
    public String toString() {
        return "Hand " + cards + " (value " + getValue() + ")";
    }
}
