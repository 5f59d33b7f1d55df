package grayjack;

import java.util.Random;

public class Deck {
    private Random r = new Random();

    /** @return a card from 1 to 10 */
    public int next() {
        return r.nextInt(10) + 1;
    }
}
