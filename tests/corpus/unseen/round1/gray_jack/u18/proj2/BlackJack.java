import java.util.Scanner;

public class BlackJack {
    static Scanner sc = new Scanner(System.in);

    public static void main(String[] args) {
        rules();
        for (int game = 1; game <= 3; game++) {
            int hand = deal();
            hand = hit(hand);
            result(hand, 15 + card());
            System.out.println("Continue playing? y/n");
            if (sc.next().equals("n")) break;
        }
        System.out.println("Bye");
    }

    static void rules() {
        System.out.println("Rules - Get as near 21 as possible. If you pass 21 you lose.");
    }

    static int card() {
        return (int) (Math.random() * 10) + 1;
    }

    static int deal() {
        int a = card();
        int b = card();
        System.out.println("Your cards - " + a + ", " + b);
        System.out.println("Your score - " + (a + b));
        return a + b;
    }

    static int hit(int hand) {
        while (hand < 21) {
            System.out.println("Take a hit? y/n");
            if (!sc.next().equals("y")) break;
            int c = card();
            hand += c;
            System.out.println("New card - " + c);
            System.out.println("Your score - " + hand);
        }
        return hand;
    }

    static void result(int hand, int dealer) {
        System.out.println("Dealer score - " + dealer);
        if (dealer > 21) System.out.println("Dealer busted. You win.");
        else if (hand > 21) System.out.println("You busted. You lose.");
        else if (hand > dealer) System.out.println("You win.");
        else if (hand < dealer) System.out.println("You lose.");
        else System.out.println("Tie.");
    }
}
