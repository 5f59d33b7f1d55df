package cardgame;
import java.util.ArrayList;

public class Hand {
    private ArrayList<Integer> cards = new ArrayList<Integer>();

    // puts the value v in the hand
    public void add(int v) { cards.add(v); }

    // adds up the hand and returns that
    public int value() {
        int t = 0;
        for (int i = 0; i < cards.size(); i++) t += cards.get(i);
        return t;
    }

    // hand as text like 3 + 4 = 7
    public String toString() {
        String s = "" + cards.get(0);
        for (int i = 1; i < cards.size(); i++) s += " + " + cards.get(i);
        return s + " = " + value();
    }
}
