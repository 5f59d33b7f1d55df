import java.util.Random;
import java.util.Scanner;

public class Blackjack {
    static Scanner userInput = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.println("Welcome to Blackjack! Good luck!");
        int playerTotal = playerCard() + playerCard();
        System.out.println("You're at " + playerTotal);
        playerTotal = playerTurn(playerTotal);
        if (playerTotal > 21) {
            System.out.println("Bust! Game over, you lose.");
            return;
        }
        checkWin(playerTotal, dealerTurn());
    }

    static int fromDeck() {
        return Math.min(new Random().nextInt(13) + 1, 10);
    }

    static int playerCard() {
        int value = fromDeck();
        if (value == 1) {
            System.out.println("You drew an Ace! Should it count as 1 or 11?");
            value = Integer.parseInt(userInput.nextLine().trim());
        } else {
            System.out.println("You drew a " + value);
        }
        return value;
    }

    static int playerTurn(int total) {
        while (total < 21) {
            System.out.println("Hit or Stay?");
            if (!userInput.nextLine().equalsIgnoreCase("hit")) {
                break;
            }
            total += playerCard();
            System.out.println("You're at " + total);
        }
        return total;
    }

    static int dealerTurn() {
        int total = 0;
        while (total <= 16) {
            int value = fromDeck();
            total += value;
            System.out.println("Dealer draws a " + value + ", dealer is at " + total);
        }
        return total;
    }

    static void checkWin(int player, int dealer) {
        if (dealer > 21) {
            System.out.println("Dealer busts, you win!");
        } else if (player > dealer) {
            System.out.println("You win!");
        } else if (player == dealer) {
            System.out.println("It's a push.");
        } else {
            System.out.println("Dealer wins.");
        }
    }
}
