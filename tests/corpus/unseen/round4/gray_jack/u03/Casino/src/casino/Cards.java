package casino;

import java.util.List;

public class Cards {
    /** @return a card from 1 to 10 */
    static int draw() {
        return (int) Math.floor(Math.random() * 10 + 1);
    }

    /** Adds up a hand. @param h the cards @return the total */
    static int sum(List<Integer> h) {
        int t = 0;
        for (int c : h) t += c;
        return t;
    }
}
