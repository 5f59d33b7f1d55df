package game;
import java.util.ArrayList;
public class Hand {
  private ArrayList<Integer> cards = new ArrayList<>();
  public void add(int c) {
    cards.add(c);
  }

  public int value() {
    int s = 0;
    for (int c : cards) {
      s += c;
    }
    return s;
  }

  public String toString() {
    return cards + " total " + value();
  }

}
