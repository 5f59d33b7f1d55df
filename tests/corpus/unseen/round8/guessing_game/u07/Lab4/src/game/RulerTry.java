package game;

// just to see if the ruler looks ok
public class RulerTry {
    public static void main(String[] args) {
        Ruler r = new Ruler();
        r.from = 30;
        r.print();
    }
}
