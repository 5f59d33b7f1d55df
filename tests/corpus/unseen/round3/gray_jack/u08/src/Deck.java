import java.util.Random;
public class Deck {
    static Random r = new Random();
    // adds a card onto total and returns that
    static int next(int total) {
        return total + r.nextInt(10) + 1;
    }
}
