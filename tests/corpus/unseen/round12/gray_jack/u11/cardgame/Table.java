package cardgame;
import java.util.Scanner;

public class Table {
    private Scanner sc = new Scanner(System.in);

    // explains the game
    public void explain() {
        System.out.println("~ Gray Jack ~\nAim for 21 but never higher. You go first, then the bank. Best hand wins.");
    }

    // random value one to ten
    public int pull() { return (int) Math.ceil((1 - Math.random()) * 10); }

    // new Hand starting with first, plus one random card
    public Hand handWith(int first) {
        Hand h = new Hand();
        h.add(first);
        h.add(pull());
        return h;
    }

    // keeps asking q until true or false is typed, returns which
    public boolean question(String q) {
        while (true) {
            System.out.print(q + " [true/false] ");
            String a = sc.next();
            if (a.equalsIgnoreCase("true")) return true;
            if (a.equalsIgnoreCase("false")) return false;
            System.out.println("Only true or false please");
        }
    }

    // lets the player add to h
    public void offerCards(Hand h) {
        System.out.println("Player: " + h);
        while (h.value() < 21 && question("Hit?")) {
            h.add(pull());
            System.out.println("Player: " + h);
        }
    }

    // compares the hands, returns the text to show
    public String verdict(Hand p, Hand b) {
        int pv = p.value() > 21 ? -1 : p.value();
        int bv = b.value() > 21 ? 0 : b.value();
        if (pv == -1) return "Player busts, bank wins";
        if (pv == bv) return "Push";
        return pv > bv ? "Player wins" : "Bank wins";
    }
}
