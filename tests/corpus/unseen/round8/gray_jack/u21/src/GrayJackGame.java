import java.util.Random;
import java.util.Scanner;

public class GrayJackGame {
    static Scanner sc = new Scanner(System.in);
    static Random deck = new Random();

    public static void main(String[] args) throws InterruptedException {
        System.out.println("Hi there! Let’s play Gray Jack :)");
        if (ask("Would you like to see the rules first?")) rules();
        boolean playing = ask("Are you ready to start?");
        while (playing) {
            int faceDown = flip();
            int yours = yourTurn();
            tell(yours, reveal(faceDown));
            playing = ask("That was fun! Go again?");
        }
        System.out.println("Okay, have a nice day!");
    }

    // Asks a yes or no question and returns true for yes
    static boolean ask(String question) {
        System.out.println(question + " (yes / no)");
        String a = sc.nextLine().trim().toLowerCase();
        while (!a.equals("yes") && !a.equals("no")) {
            System.out.println("Oops! Please type out yes or no.");
            a = sc.nextLine().trim().toLowerCase();
        }
        return a.equals("yes");
    }

    // Just prints the rules
    static void rules() {
        System.out.println("~ Every card is worth 1 to 10 and you begin with two");
        System.out.println("~ Hit to get closer to 21, but go over and you bust");
        System.out.println("~ End up higher than the dealer to win");
    }

    // Returns the next card
    static int flip() {
        int[] values = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
        return values[deck.nextInt(values.length)];
    }

    // Deals to the player and handles hitting, returns their total
    static int yourTurn() {
        int first = flip();
        int second = flip();
        int total = first + second;
        System.out.println("You picked up a " + first + " and a " + second + ", so you have " + total + ".");
        while (total < 21 && ask("Do you want to hit?")) {
            int next = flip();
            total += next;
            System.out.println("You picked up a " + next + ", so now you have " + total + ".");
        }
        if (total == 21) System.out.println("Gray Jack!!!");
        return total;
    }

    // Takes the hidden card, shows it dramatically, returns the dealer total
    static int reveal(int faceDown) throws InterruptedException {
        System.out.println("The dealer is showing 15. Press Enter to turn over the last card...");
        sc.nextLine();
        Thread.sleep(400);
        System.out.println("A " + faceDown + "! The dealer has " + (15 + faceDown) + ".");
        return 15 + faceDown;
    }

    // Takes both totals and says how it went
    static void tell(int yours, int dealers) {
        if (yours > 21) System.out.println("Aww, you busted, so you didn’t win :(");
        else if (dealers > 21) System.out.println("The dealer busted! You won, yay!");
        else if (yours > dealers) System.out.println("You won, yay!");
        else if (yours == dealers) System.out.println("Wow, a tie!");
        else System.out.println("Aww, you didn’t win this one :(");
    }
}
