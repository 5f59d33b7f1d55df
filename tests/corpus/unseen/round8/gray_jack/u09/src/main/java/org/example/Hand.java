package org.example;

import java.util.ArrayList;
import java.util.concurrent.ThreadLocalRandom;

public class Hand {
    ArrayList<Integer> cards = new ArrayList<>();

    // adds howMany random cards
    void take(int howMany) {
        while (howMany-- > 0) cards.add(ThreadLocalRandom.current().nextInt(1, 11));
    }

    // returns all the cards added up
    int value() {
        int v = 0;
        for (int c : cards) v += c;
        return v;
    }

    // returns the hand as text for printing
    @Override
    public String toString() {
        return cards + " (" + value() + ")";
    }
}
