import java.util.ArrayList;

public class Hand {
    private ArrayList<Integer> ranks = new ArrayList<>();

    /** Puts a card in the hand. */
    public void add(int rank) {
        ranks.add(rank);
    }

    /** Adds up the hand, aces are always low. */
    public int value() {
        int v = 0;
        for (int rank : ranks) {
            v += Math.min(rank, 10);
        }
        return v;
    }

    /** The cards followed by the value. */
    public String toString() {
        String[] names = {"", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};
        String s = "";
        for (int rank : ranks) {
            s += names[rank] + " ";
        }
        return s + "(value " + value() + ")";
    }
}
