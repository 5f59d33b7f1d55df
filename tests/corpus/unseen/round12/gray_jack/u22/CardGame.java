import java.util.Scanner;

public class CardGame {

    static Scanner keyboard = new Scanner(System.in);

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        welcome();
        char repeat;
        do {
            int playerTotal = deal();
            hit(playerTotal);
            int dealerTotal = 15 + randomCard();
            System.out.println(winner(playerTotal, dealerTotal));
            System.out.print("Do you wish to play again? Y or N: ");
            repeat = Character.toUpperCase(keyboard.next().charAt(0));
        } while (repeat == 'Y');
    }

    /** Shows the rules. */
    public static void welcome() {
        System.out.println("Welcome. You will be given two cards and can ask for more.");
        System.out.println("Your goal is to beat the dealer's total without going above 21.\n");
    }

    /** Returns a card. */
    public static int randomCard() {
        return (int) (Math.random() * 10) + 1;
    }

    /** Deals, returns the total. */
    public static int deal() {
        int a = randomCard();
        int b = randomCard();
        System.out.println("You have been dealt " + a + " and " + b + ". Total is " + (a + b) + ".");
        return a + b;
    }

    /** Adds hits onto playerTotal. */
    public static void hit(int playerTotal) {
        while (playerTotal < 21) {
            System.out.print("Do you wish to hit? Y or N: ");
            if (Character.toUpperCase(keyboard.next().charAt(0)) != 'Y') {
                return;
            }
            int c = randomCard();
            playerTotal += c;
            System.out.println("You have been dealt " + c + ". Total is " + playerTotal + ".");
        }
    }

    /** Takes the totals and returns the message. */
    public static String winner(int playerTotal, int dealerTotal) {
        String m = "The dealer has " + dealerTotal + ". ";
        if (playerTotal > 21) {
            m += "You bust.";
        } else if (dealerTotal > 21 || playerTotal > dealerTotal) {
            m += "You win!";
        } else if (playerTotal == dealerTotal) {
            m += "You tie.";
        } else {
            m += "You lose.";
        }
        return m;
    }
}
