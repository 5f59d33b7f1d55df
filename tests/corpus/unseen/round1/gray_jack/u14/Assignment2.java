/*
 * A. Student
 * CS0007
 */
import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Assignment2 {
    static final int LIMIT = 21;
    static Scanner console = new Scanner(System.in);

    public static void main(String[] args) {
        displayRules();
        do {
            int user = takeHits(dealUser());
            displayResult(user, 15 + nextCard());
        } while (!confirm("Do you want to quit? (y/n): "));
    }

    static void displayRules() {
        System.out.println("Instructions: add cards to your hand to approach " + LIMIT + ".");
        System.out.println("Exceed it and you forfeit. Outscore the dealer and you win.");
    }

    static int nextCard() {
        return ThreadLocalRandom.current().nextInt(1, 11);
    }

    static boolean confirm(String prompt) {
        System.out.print(prompt);
        return console.next().equalsIgnoreCase("y");
    }

    static int dealUser() {
        int a = nextCard();
        int b = nextCard();
        System.out.printf("Starting cards: %d, %d | Total: %d%n", a, b, a + b);
        return a + b;
    }

    static int takeHits(int total) {
        while (total < LIMIT && confirm("Draw another card? (y/n): ")) {
            int c = nextCard();
            total += c;
            System.out.printf("Card drawn: %d | Total: %d%n", c, total);
        }
        return total;
    }

    static void displayResult(int user, int dealer) {
        System.out.printf("Your total: %d | Dealer total: %d%n", user, dealer);
        if (user > LIMIT) System.out.println("Result: bust, you lose");
        else if (dealer > LIMIT || user > dealer) System.out.println("Result: you win");
        else if (user < dealer) System.out.println("Result: dealer wins");
        else System.out.println("Result: tie");
    }
}
