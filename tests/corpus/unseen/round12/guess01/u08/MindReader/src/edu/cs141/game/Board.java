package edu.cs141.game;

public class Board {
    int value;
    int rounds;

    void mark(boolean caught) {
        rounds++;
        if (caught == true) value--;
        else value++;
    }

    boolean over() { return Math.abs(value) >= 10; }

    public String toString() {
        return "Score after " + rounds + (rounds == 1 ? " round: " : " rounds: ") + value;
    }
}
