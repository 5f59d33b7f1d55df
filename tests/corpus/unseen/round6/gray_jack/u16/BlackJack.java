import java.util.Random;
import java.util.Scanner;

public class BlackJack {

    public static void main(String[] args) {
        Scanner userInput = new Scanner(System.in);
        Random cards = new Random();
        int dealerOne = cards.nextInt(10) + 1;
        int dealerTwo = cards.nextInt(10) + 1;
        int dealerHand = dealerOne + dealerTwo;
        int yourOne = cards.nextInt(10) + 1;
        int yourTwo = cards.nextInt(10) + 1;
        int yourHand = yourOne + yourTwo;

        System.out.println("Let’s play some Blackjack");
        System.out.println("The dealer is showing: " + dealerOne);
        System.out.println("You are showing: " + yourOne + " and " + yourTwo + " for " + yourHand);

        while (true) {
            System.out.println("Would you like to hit or stand?");
            String decision = userInput.nextLine();
            if (decision.equalsIgnoreCase("hit")) {
                int drawn = cards.nextInt(10) + 1;
                yourHand += drawn;
                System.out.println("You pulled a " + drawn + " for " + yourHand);
                checkBust(yourHand);
            } else {
                break;
            }
        }
        System.out.println("The dealer has " + dealerHand);
        while (dealerHand < 17) {
            int drawn = cards.nextInt(10) + 1;
            dealerHand += drawn;
            System.out.println("The dealer pulled a " + drawn + " for " + dealerHand);
            checkBust(dealerHand);
        }
        if (yourHand > dealerHand) {
            System.out.println("You are the winner");
        } else if (yourHand == dealerHand) {
            System.out.println("You tied");
        } else {
            System.out.println("The dealer is the winner");
        }
    }

    public static void checkBust(int hand) {
        if (hand > 21) {
            System.out.println("Bust! Game over");
            System.exit(0);
        }
    }
}
