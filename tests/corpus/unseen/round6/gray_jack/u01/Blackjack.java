import java.util.Random;
import java.util.Scanner;

public class Blackjack {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        Random r = new Random();

        int p1 = 1 + r.nextInt(10);
        int p2 = 1 + r.nextInt(10);
        int d1 = 1 + r.nextInt(10);
        int d2 = 1 + r.nextInt(10);
        int ptotal = p1 + p2;
        int dtotal = d1 + d2;

        System.out.println("Welcome to Marcus's blackjack table!\n");
        System.out.println("You get a " + p1 + " and a " + p2 + ".");
        System.out.println("Your total is " + ptotal + ".\n");
        System.out.println("The dealer has a " + d1 + " face up and one face down.\n");

        System.out.print("Do you want to \"hit\" or \"stay\"? ");
        String choice = keyboard.next();
        while (choice.equals("hit")) {
            int c = 1 + r.nextInt(10);
            ptotal += c;
            System.out.println("You drew a " + c + ".");
            System.out.println("Your total is " + ptotal + ".\n");
            if (ptotal > 21) {
                System.out.println("You busted. DEALER WINS!");
                System.exit(0);
            }
            System.out.print("Do you want to \"hit\" or \"stay\"? ");
            choice = keyboard.next();
        }

        System.out.println("\nDealer flips over a " + d2 + ".");
        System.out.println("His total is " + dtotal + ".");
        while (dtotal <= 16) {
            int c = 1 + r.nextInt(10);
            dtotal += c;
            System.out.println("Dealer hits and gets a " + c + ".");
            System.out.println("His total is " + dtotal + ".");
        }

        // dealer wins ties
        if (dtotal > 21 || ptotal > dtotal)
            System.out.println("\nYOU WIN!");
        else
            System.out.println("\nDEALER WINS!");
    }
}
