import java.util.*;
public class TwentyOne {
    static Scanner sc = new Scanner(System.in);
    public static void main(String[] args) {
        System.out.println("Rules: get closer to 21 than the dealer. Hit takes a card, stand ends your turn, over 21 busts.");
        do {
            int p = player(card() + card());
            int d = p > 21 ? 0 : dealer(card());
            System.out.println(compare(p, d));
            System.out.println("New hand? (y/n)");
        } while (sc.nextLine().equals("y"));
    }
    static int card() {
        Random r = new Random();
        return r.nextInt(10) + 1;
    }
    static int player(int p) {
        System.out.println("Player total " + p);
        while (p < 21) {
            System.out.println("Hit or Stand");
            String s = sc.nextLine();
            if (s.equals("Stand")) break;
            if (s.equals("Hit")) {
                p += card();
                System.out.println("Player total " + p);
            }
        }
        return p;
    }
    static int dealer(int d) {
        while (d < 17) {
            System.out.println("(press Enter for the dealer's next card)");
            sc.nextLine();
            d += card();
            System.out.println("Dealer total " + d);
        }
        return d;
    }
    static String compare(int p, int d) {
        if (p > 21) return "Player busts, dealer wins";
        if (d > 21) return "Dealer busts, player wins";
        if (p == d) return "Push";
        return p > d ? "Player wins" : "Dealer wins";
    }
}
