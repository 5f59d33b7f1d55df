import java.util.Random;

public class Deck {
    private Random rng = new Random();

    // returns the next card, 1 to 10
    public int next() {
        return 1 + rng.nextInt(10);
    }
}
