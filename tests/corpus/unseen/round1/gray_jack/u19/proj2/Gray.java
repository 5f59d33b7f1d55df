import java.util.ArrayList;
import java.util.Scanner;

public class Gray {
    static Scanner in = new Scanner(System.in);

    //-----------------------------
    // banner: prints rules
    //-----------------------------
    static void banner() {
        System.out.println("===== Gray Jack =====");
        System.out.println("Build a hand of up to 21 points. Any higher and you bust.");
        System.out.println("The dealer gets 16 to 25. Best hand that isn't bust wins.");
        System.out.println("Press Enter to begin");
        in.nextLine();
    }

    //-----------------------------
    // add: puts a card in the list, returns that card
    //-----------------------------
    static int add(ArrayList<Integer> hand) {
        int c = (int) Math.ceil((1 - Math.random()) * 10);
        hand.add(c);
        return c;
    }

    //-----------------------------
    // turn: fills the empty list, returns the points
    //-----------------------------
    static int turn(ArrayList<Integer> hand) {
        int pts = add(hand) + add(hand);
        while (true) {
            System.out.println("Hand " + hand + " -> " + pts + " points");
            if (pts >= 21) return pts;
            System.out.print("hit/stand > ");
            if (!in.nextLine().startsWith("h")) return pts;
            pts += add(hand);
        }
    }

    //-----------------------------
    // decide: takes both points, returns the message
    //-----------------------------
    static String decide(int p, int d) {
        if (p > 21) return "Bust! Dealer wins.";
        if (d > 21) return "Dealer busts! Player wins.";
        if (p == d) return "Stand-off, it's a tie.";
        return p > d ? "Player wins." : "Dealer wins.";
    }

    public static void main(String[] args) {
        banner();
        do {
            int p = turn(new ArrayList<Integer>());
            int d = 15 + add(new ArrayList<Integer>());
            System.out.println("Dealer -> " + d + " points");
            System.out.println(decide(p, d));
            System.out.print("play again? yes/no > ");
        } while (in.nextLine().startsWith("y"));
    }
}
