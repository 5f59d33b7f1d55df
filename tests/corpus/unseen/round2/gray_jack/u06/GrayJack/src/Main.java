import java.util.Scanner;

public class Main {
    static Scanner scan = new Scanner(System.in);

    public static void main(String[] args) {
        printRules();
        int choice = 1;
        while (choice == 1) {
            int total = dealPlayer();
            total = hits(total);
            int dealer = randomCard() + 15;
            finish(total, dealer);
            System.out.println("1 = new game, 2 = exit");
            choice = scan.nextInt();
        }
    }

    // Prints the rules
    private static void printRules() {
        System.out.println("RULES\n1. Every card is 1 to 10\n2. Going over 21 loses\n3. Otherwise the bigger hand wins");
    }

    // Returns a card
    private static int randomCard() {
        return (int) Math.floor(Math.random() * 10 + 1);
    }

    // Deals the opening cards, returns the sum
    private static int dealPlayer() {
        int one = randomCard();
        int two = randomCard();
        System.out.println("Dealt a " + one + " and a " + two);
        return one + two;
    }

    // Input is the sum, keeps adding cards, returns the sum
    private static int hits(int total) {
        while (total <= 21) {
            System.out.println("Your score is " + total);
            System.out.println("1 = hit, 2 = stand");
            if (scan.nextInt() != 1) {
                break;
            }
            int card = randomCard();
            System.out.println("Dealt a " + card);
            total += card;
        }
        return total;
    }

    // Input is both scores, prints who won
    private static void finish(int total, int dealer) {
        System.out.println("Your final score:\n" + total);
        System.out.println("Dealer's final score:\n" + dealer);
        if (total > 21) System.out.println("Winner: dealer (you busted)");
        else if (dealer > 21 || total > dealer) System.out.println("Winner: you");
        else if (dealer > total) System.out.println("Winner: dealer");
        else System.out.println("Winner: nobody, it is a draw");
    }
}
