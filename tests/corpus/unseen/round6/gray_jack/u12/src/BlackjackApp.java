import java.util.Random;
import java.util.Scanner;

public class BlackjackApp {
    static Scanner reader = new Scanner(System.in);
    static Random shoe = new Random();

    public static void main(String[] args) throws InterruptedException {
        System.out.println("Ready to start? (y/n)");
        if (!reader.nextLine().equalsIgnoreCase("y")) {
            System.out.println("Maybe later then.");
            return;
        }
        int dealerSum = face() + face();
        int c1 = playerCard();
        int c2 = playerCard();
        int sum = c1 + c2;
        System.out.println("You have " + c1 + " and " + c2 + " which makes " + sum);

        boolean done = false;
        while (!done && sum < 21) {
            System.out.println("Will you Hit or Stay?");
            String a = reader.nextLine();
            if (a.equalsIgnoreCase("Hit")) {
                int c = playerCard();
                sum += c;
                System.out.println("A " + c + " comes out, which makes " + sum);
            } else {
                done = true;
            }
        }
        if (sum > 21) {
            System.out.println("That's more than 21. You lost.");
            return;
        }
        System.out.println("Dealer starts with " + dealerSum);
        while (dealerSum < 17) {
            Thread.sleep(400);
            dealerSum += face();
            System.out.println("Dealer draws... now " + dealerSum);
        }
        if (dealerSum > 21 || sum > dealerSum) {
            System.out.println("You won!");
        } else if (sum == dealerSum) {
            System.out.println("It's a push.");
        } else {
            System.out.println("You lost.");
        }
    }

    static int face() {
        int f = shoe.nextInt(13) + 1;
        return f > 10 ? 10 : f;
    }

    // lets the player choose what an ace is
    static int playerCard() {
        int f = face();
        if (f == 1) {
            System.out.println("Ace! Count it as 1 or 11?");
            if (reader.nextLine().trim().equals("11")) {
                return 11;
            }
        }
        return f;
    }
}
