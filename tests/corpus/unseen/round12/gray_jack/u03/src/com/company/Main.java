package com.company;

import java.util.Random;
import java.util.Scanner;

public class Main {

    static Scanner scan = new Scanner(System.in);
    static Random rand = new Random();

    /** runs everything */
    public static void main(String[] args) {
	// write your code here
        String name = greet();
        boolean seated = true;
        while (seated) {
            int house = 15 + rand.nextInt(10) + 1;
            int hand = opening(name);
            hand = decisions(name, hand);
            boolean won = didWin(hand, house);
            announce(name, hand, house, won);
            seated = keepSeat(won);
        }
        System.out.println("Come back soon, " + name + ".");
    }

    /** Gets the name, offers the rules. @return the name */
    private static String greet() {
        System.out.print("What’s your name? ");
        String n = scan.nextLine();
        System.out.print("Hi " + n + ", do you need to see the rules? (yes/no) ");
        if (scan.nextLine().trim().toLowerCase().startsWith("y")) {
            System.out.println("Every card is 1 to 10 points. You get two and may ask for more.");
            System.out.println("Stop as near 21 as you dare. Above 21 you’re out. The house keeps ties.");
        }
        return n;
    }

    /** First two cards. @param name player @return their value */
    private static int opening(String name) {
        int x = rand.nextInt(10) + 1;
        int y = rand.nextInt(10) + 1;
        System.out.println(name + " picks up " + x + " and " + y + ".");
        return x + y;
    }

    /** Hit loop. @param hand starting value @return ending value */
    private static int decisions(String name, int hand) {
        while (hand < 21) {
            System.out.print("You’re sitting on " + hand + ". Hit or stand? ");
            String w = scan.nextLine().trim().toLowerCase();
            if (w.equals("stand")) return hand;
            if (w.equals("hit")) {
                int z = rand.nextInt(10) + 1;
                System.out.println(name + " picks up " + z + ".");
                hand += z;
            }
        }
        return hand;
    }

    /** @return true when the player beat the house */
    private static boolean didWin(int hand, int house) {
        return hand <= 21 && (house > 21 || hand > house);
    }

    /** Prints the end of the round. */
    private static void announce(String name, int hand, int house, boolean won) {
        System.out.println(name + " finished with " + hand + ", the house with " + house + ".");
        if (won) System.out.println("Congratulations " + name + ", this round is yours!");
        else if (hand > 21) System.out.println("That’s too many. The house takes it.");
        else System.out.println("Sorry, you did not win this one.");
    }

    /** Asks about another round. @return true for more */
    private static boolean keepSeat(boolean won) {
        if (won) System.out.print("Would you like to stay at the table? (yes/no) ");
        else System.out.print("Try your luck again? (yes/no) ");
        return scan.nextLine().trim().toLowerCase().startsWith("y");
    }
}
