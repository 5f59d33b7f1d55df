import java.util.Random;
import java.util.Scanner;

// I made it more like real blackjack for extra credit
public class Casino {
    static Scanner stdin = new Scanner(System.in);

    public static void main(String[] args) {
        String go;
        System.out.println("Step right up!");
        do {
            int dealer = value() + value();
            int player = playerCard() + playerCard();
            player = loop(player);
            finish(player, dealer);
            System.out.println("Type deal for a new hand or quit to stop");
            go = stdin.next();
        } while (go.equals("deal"));
    }

    // jack queen king are 10
    static int value() {
        int v = new Random().nextInt(13) + 1;
        if (v > 10) v = 10;
        return v;
    }

    // card for the player, they pick for aces
    static int playerCard() {
        int v = value();
        if (v == 1) {
            System.out.println("Ace! Count it as 1 or 11?");
            v = stdin.nextInt();
        }
        System.out.println("You pulled a " + v);
        return v;
    }

    // hit or stay loop, returns count
    static int loop(int count) {
        System.out.println("Your count is " + count);
        while (count < 21) {
            System.out.println("Hit or Stay");
            String w = stdin.next();
            if (w.equalsIgnoreCase("stay")) break;
            if (w.equalsIgnoreCase("hit")) {
                count += playerCard();
                System.out.println("Your count is " + count);
            }
        }
        return count;
    }

    // prints the winner from the two counts
    static void finish(int p, int d) {
        System.out.println("Dealer's count is " + d);
        if (p > 21) System.out.println("Busted. House wins.");
        else if (p > d) System.out.println("You beat the house!");
        else if (p == d) System.out.println("Push.");
        else System.out.println("House wins.");
    }
}
