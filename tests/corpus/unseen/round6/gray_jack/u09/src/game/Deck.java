package game;

import java.util.Random;

public class Deck {
    private Random rng = new Random();

    public int next() {
        int rank = rng.nextInt(13) + 1;
        if (rank >= 11) return 10;
        return rank;
    }
}
