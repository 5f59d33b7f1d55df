package game;
import java.util.Random;
public class Deck {
  private Random r = new Random();
  public int next() {
    return Math.min(10, r.nextInt(13) + 1);
  }

}
