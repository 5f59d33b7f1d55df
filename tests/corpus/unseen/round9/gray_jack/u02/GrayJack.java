import java.util.*;
public class GrayJack {

    // main method
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        displayRules();
        do {
            int userHand = dealHand();
            userHand = takeHits(userHand, input);
            int cpuHand = dealCpu();
            displayResult(userHand, cpuHand);
        } while (playAgain(input));
        System.out.println("Thanks for playing!");
    }

    // Shows the rules. No input or output.
    public static void displayRules() {
        System.out.println("Welcome to Gray Jack! Here are the rules:");
        System.out.println("1) Every card is a number from 1 to 10");
        System.out.println("2) Hit for another card or stay to keep your hand");
        System.out.println("3) Beat the dealer without going over 21");
    }

    // Returns a random number from 1 to 10
    public static int getCard() {
        int card = (int) (Math.random() * 10);
        return card;
    }

    // Deals two cards and returns the sum
    public static int dealHand() {
        int card1 = getCard(), card2 = getCard();
        System.out.println("\nYou get a " + card1 + " and a " + card2 + ".");
        System.out.println("Your total is " + (card1 + card2) + ".");
        return card1 + card2;
    }

    // Takes the hand and the scanner, returns the hand after the hits
    public static int takeHits(int hand, Scanner input) {
        String choice = "";
        while (hand < 21 && !choice.equalsIgnoreCase("stay")) {
            System.out.print("Would you like to \"hit\" or \"stay\"? ");
            choice = input.nextLine();
            if (choice.equalsIgnoreCase("hit")) {
                int n = getCard();
                hand = hand + n;
                System.out.println("You drew a " + n + ". Your total is " + hand + ".");
            }
        }
        return hand;
    }

    // Returns the dealers hand
    public static int dealCpu() {
        return getCard() + 15;
    }

    // Takes both hands and prints who won
    public static void displayResult(int user, int cpu) {
        System.out.println("The dealer's total is " + cpu + ".");
        if (user > 21) {
            System.out.println("You busted! DEALER WINS");
        } else if (cpu > 21) {
            System.out.println("Dealer busted! YOU WIN");
        } else if (user > cpu) {
            System.out.println("YOU WIN");
        } else if (user < cpu) {
            System.out.println("DEALER WINS");
        } else {
            System.out.println("It's a tie");
        }
    }

    // Returns true if the user types yes
    public static boolean playAgain(Scanner input) {
        System.out.print("Play again? (yes/no) ");
        return input.nextLine().equalsIgnoreCase("yes");
    }
}
