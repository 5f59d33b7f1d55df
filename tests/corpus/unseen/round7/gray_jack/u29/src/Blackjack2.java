import java.util.Random;
import java.util.Scanner;

public class Blackjack2 {
    static Random r = new Random();

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Blackjack: keep taking cards to get near 21. If you pass 21 you lose, otherwise the higher hand wins.");

        int hand = card();
        System.out.println("You start with " + hand);

        while (hand < 21) {
            System.out.println("Do you want another card? y/n");
            String ans = sc.nextLine();
            if (ans.equals("y")) {
                int got = card();
                hand += got;
                System.out.println("You drew " + got + " so you have " + hand);
            } else if (ans == "n") {
                int dealer = 0;
                while (dealer < 17) {
                    dealer += card();
                }
                System.out.println("Dealer has " + dealer);
                if (dealer > 21 || hand > dealer) {
                    System.out.println("You win");
                } else {
                    System.out.println("Dealer wins");
                }
                return;
            }
        }

        if (hand == 21) {
            System.out.println("21! You win");
        } else {
            System.out.println("Bust, you lose");
        }
    }

    static int card() {
        return Math.min(10, r.nextInt(13) + 1);
    }
}
