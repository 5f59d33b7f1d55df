import java.util.Scanner;

public class Jack {
    static Scanner in = new Scanner(System.in);
    static int player, dealer;
    static boolean done = false;

    // runs everything
    public static void main(String[] args) {
        rules();
        while (!done) {
            deal();
            hit();
            dealerTurn();
            result();
            again();
        }
    }

    // shows the rules
    static void rules() {
        System.out.println("In this game you draw cards to get near 21.");
        System.out.println("Go over and you lose. Get more than the dealer and you win.");
    }

    // first two cards
    static void deal() {
        int a = (int) (Math.random() * 10) + 1;
        int b = (int) (Math.random() * 10) + 1;
        player = a + b;
        System.out.println("You get " + a + " and " + b + " (total " + player + ")");
    }

    // extra cards
    static void hit() {
        while (player < 21) {
            System.out.print("Enter 1 for a card or 0 to stop: ");
            if (in.nextInt() == 0) return;
            int c = (int) (Math.random() * 10) + 1;
            player += c;
            System.out.println("You get " + c + " (total " + player + ")");
        }
    }

    // the dealers number
    static void dealerTurn() {
        dealer = 15 + (int) (Math.random() * 10) + 1;
        System.out.println("Dealer ends up with " + dealer);
    }

    // who won
    static void result() {
        if (player > 21) System.out.println("YOU LOSE");
        else if (dealer > 21 || player > dealer) System.out.println("YOU WIN");
        else if (player == dealer) System.out.println("DRAW");
        else System.out.println("YOU LOSE");
    }

    // check for another game
    static void again() {
        System.out.print("Enter 1 to play again or 0 to quit: ");
        done = in.nextInt() == 0;
    }
}
