package game;

import java.util.ArrayList;

public class Hand {
    private ArrayList<Integer> cards = new ArrayList<>();
    private String owner;

    public Hand(String owner) {
        this.owner = owner;
    }

    public void add(int c) {
        cards.add(c);
    }

    public int value() {
        int v = 0;
        for (int c : cards) v += c;
        return v;
    }

    public String toString() {
        return owner + " hand: " + cards + " worth " + value();
    }
}
