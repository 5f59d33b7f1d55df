package com.company;

import java.util.Random;
import java.util.Scanner;

public class Main {
    static Scanner scanner = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.println("Do you need the rules? (yes/no)");
        if (scanner.nextLine().toLowerCase().startsWith("y")) rules();
        while (wants("Ready for a hand? (yes/no)", "yes", "no")) {
            int sum = turn(draw("First card"), draw("Second card"));
            int cpu = new Random().nextInt(10) + 16;
            finish(sum, cpu);
        }
    }

    /** Prints the rules. */
    static void rules() {
        System.out.println("Cards count 1 to 10. Hit for another card or stay to keep what you’ve got.");
        System.out.println("Beat the dealer without going above 21. The dealer wins ties.");
    }

    /** Asks until it gets one of two words. @return true for the first word */
    static boolean wants(String q, String a, String b) {
        while (true) {
            System.out.println(q);
            String s = scanner.nextLine().trim();
            if (s.equalsIgnoreCase(a)) return true;
            if (s.equalsIgnoreCase(b)) return false;
            System.out.println("Huh?");
        }
    }

    /** Shows a card with a label and returns it. */
    static int draw(String label) {
        int c = new Random().nextInt(10) + 1;
        System.out.println(label + ": " + c);
        return c;
    }

    /** Player's turn from two cards, returns the total. */
    static int turn(int a, int b) {
        int t = a + b;
        System.out.println("Total: " + t);
        while (t < 21 && wants("\"hit\" or \"stay\"?", "hit", "stay")) {
            t += draw("Next card");
            System.out.println("Total: " + t);
        }
        return t;
    }

    /** Prints the winner from the totals. */
    static void finish(int p, int d) {
        if (p > 21) { System.out.println("Busted! Dealer wins."); return; }
        System.out.println("Dealer's turn.\nTotal: " + d);
        if (d > 21) System.out.println("Busted! You win.");
        else if (p > d) System.out.println("You win.");
        else System.out.println("Dealer wins.");
    }
}
