import java.util.Random;
import java.util.Scanner;

public class CardGame {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        String answer = "yes";
        int dealerTotal = dealerHand();
        printRules();
        while (answer.equalsIgnoreCase("yes")) {
            int total = firstCards();
            total = hitLoop(input, total);
            showWinner(total, dealerTotal);
            System.out.println("Would you like to keep playing? yes or no");
            answer = input.next();
        }
    }

    // This method prints the rules
    public static void printRules() {
        System.out.println("Here are the rules. Each hit gives you one more card.");
        System.out.println("Beat the dealer's total, but anything over 21 loses.");
    }

    // This method returns a card
    public static int oneCard() {
        return new Random().nextInt(10) + 1;
    }

    // This method returns the dealers total
    public static int dealerHand() {
        return oneCard() + 15;
    }

    // This method returns the first two cards added up
    public static int firstCards() {
        int x = oneCard();
        int y = oneCard();
        System.out.println("You were handed " + x + " and " + y + ".");
        return x + y;
    }

    // This method takes the total and returns it after the hits
    public static int hitLoop(Scanner input, int total) {
        while (total < 21) {
            System.out.println("You are at " + total + ". Would you like to hit or stand?");
            if (!input.next().equalsIgnoreCase("hit")) return total;
            int z = oneCard();
            System.out.println("You were handed " + z + ".");
            total += z;
        }
        return total;
    }

    // This method takes both totals and prints who won
    public static void showWinner(int total, int dealerTotal) {
        System.out.println("You finished with " + total + " and the dealer finished with " + dealerTotal + ".");
        if (total > 21) System.out.println("You went over 21 and lost.");
        else if (dealerTotal > 21 || total > dealerTotal) System.out.println("Congratulations, you won!");
        else if (total == dealerTotal) System.out.println("You tied.");
        else System.out.println("Sorry, you lost.");
    }
}
