import java.util.Random;

public class Shoe {
    private Random r = new Random();

    /** Picks a rank, 1 is ace and 13 is king. */
    public int next() {
        return r.nextInt(13) + 1;
    }
}
