package com.company;

import java.util.Random;
import java.util.Scanner;

public class Main {

    public static void main(String[] args) {
	// write your code here
        welcome();
        boolean seated = true;
        while (seated) {
            int house = houseHand();
            int guest = guestTurn(draw(), draw());
            seated = askSeat(showdown(guest, house));
        }
        System.out.println("The valet has your car.");
    }

    /** Prints the house rules. */
    private static void welcome() {
        System.out.println("Welcome to the Gray Casino!\n");
        System.out.println("House rules -");
        System.out.println("  a) the higher hand wins, as long as it is 21 or under");
        System.out.println("  b) hit for an extra card or stay to keep what you have");
        System.out.println("  c) the house keeps all ties");
    }

    /** @return one card */
    private static int draw() {
        Random shuffler = new Random();
        return shuffler.nextInt(10) + 1;
    }

    /** @return what the dealer is holding */
    private static int houseHand() {
        return draw() + 15;
    }

    /**
     * Lets the guest hit.
     * @param left first card
     * @param right second card
     * @return where they ended up
     */
    private static int guestTurn(int left, int right) {
        int t = left + right;
        System.out.println("\nYou get a " + left + " and a " + right + ".");
        System.out.println("The total is " + t + ".");
        System.out.println("The dealer's cards are hidden.");
        while (t <= 20) {
            Scanner scan = new Scanner(System.in);
            System.out.println("Would you like to \"hit\" or \"stay\"?");
            String said = scan.nextLine();
            if (said.equals("stay")) {
                return t;
            } else if (said.equals("hit")) {
                int extra = draw();
                t += extra;
                System.out.println("You drew a " + extra + ".");
                System.out.println("The total is " + t + ".");
            } else {
                System.out.println("The dealer stares at you blankly.");
            }
        }
        return t;
    }

    /** Compares guest to house and says so. @return true if the guest won */
    private static boolean showdown(int guest, int house) {
        if (guest > 21) {
            System.out.println("BUST!");
            System.out.println("The house wins.");
            return false;
        }
        System.out.println("The dealer flips his hand over.");
        System.out.println("The total is " + house + ".");
        if (house > 21) {
            System.out.println("BUST!");
        }
        if (house > 21 || guest > house) {
            System.out.println("YOU WIN!");
            return true;
        }
        System.out.println("The house wins.");
        return false;
    }

    /** Asks about another hand (nicer if they won). @return true to keep going */
    private static boolean askSeat(boolean won) {
        Scanner scan2 = new Scanner(System.in);
        if (won)
            System.out.println("Do you want to \"stay\" for another hand or \"leave\"?");
        else
            System.out.println("Do you want to \"retry\" or \"leave\"?");
        return !scan2.nextLine().trim().equalsIgnoreCase("leave");
    }
}
