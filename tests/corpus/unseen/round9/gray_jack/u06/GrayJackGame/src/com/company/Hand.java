package com.company;

public class Hand {
    private int value;

    // Constructor, takes the value to start from
    public Hand(int start) {
        this.value = start;
    }

    // Adds a card and returns which one it was
    public int draw() {
        int c = (int) Math.floor(Math.random() * 10 + 1);
        value += c;
        return c;
    }

    // Getter
    public int getValue() {
        return value;
    }

    // True when past 21
    public boolean isBust() {
        return value >= 22;
    }

    // True if this hand is better than the other one
    public boolean beats(Hand other) {
        return !isBust() && (other.isBust() || value > other.value);
    }
}
