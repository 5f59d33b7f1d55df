import java.util.*;

public class Game {
    static Scanner sc = new Scanner(System.in);
    static Random r = new Random();
    static int player, dealer;

    public static void main(String[] args) {
        do {
            deal();
            hits();
            dealerTurn();
            check();
            System.out.println("Try again? (Y/N)");
        } while (sc.next().equalsIgnoreCase("Y"));
    }

    // gives the player two cards
    static void deal() {
        int a = r.nextInt(10) + 1;
        int b = r.nextInt(10) + 1;
        player = a + b;
        System.out.println("You draw " + a + " and " + b + ". Total " + player);
    }

    // lets the player hit
    static void hits() {
        while (player < 21) {
            System.out.println("Hit me? (Y/N)");
            if (!sc.next().equalsIgnoreCase("Y")) return;
            int c = r.nextInt(10) + 1;
            player += c;
            System.out.println("You draw " + c + ". Total " + player);
        }
    }

    // the dealer draws until he has 17
    static void dealerTurn() {
        dealer = 0;
        while (dealer < 17) dealer += r.nextInt(10) + 1;
        System.out.println("Dealer stops at " + dealer);
    }

    // prints who won
    static void check() {
        if (player > 21) System.out.println("You bust. Dealer wins!");
        else if (dealer > 21) System.out.println("Dealer busts. You win!");
        else if (player > dealer) System.out.println("You win!");
        else if (player < dealer) System.out.println("Dealer wins!");
        else System.out.println("Push!");
    }
}
