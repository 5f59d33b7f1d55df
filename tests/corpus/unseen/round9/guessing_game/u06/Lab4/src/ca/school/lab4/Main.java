/*
 * Lab 4 - high low game with a text picture of whats left
 * Main runs it, Range remembers the limits, Keys does the typing
 */
package ca.school.lab4;

import java.util.Random;

public class Main {
    public static void main(String[] args) {
        System.out.print("What should I call you? ");
        String who = Keys.word();
        System.out.println("OK " + who + ", I've hidden a number in 1..100");
        int hidden = new Random().nextInt(100) + 1;
        Range range = new Range();
        int used = 0;
        boolean found = false;
        while (found != true) {
            range.show();
            System.out.print("Guess #" + (used + 1) + ": ");
            int pick = Keys.number();
            if (pick <= 0 || pick >= 101) {
                System.out.println("Not a legal number, " + who + ".");
                continue;
            }
            used += 1;
            if (!range.has(pick)) {
                System.out.println("Pay attention! That one was eliminated earlier.");
            } else if (pick < hidden) {
                System.out.println("Mine is bigger than that.");
                range.bottom = pick + 1;
            } else if (pick > hidden) {
                System.out.println("Mine is smaller than that.");
                range.top = pick - 1;
            } else {
                found = true;
            }
        }
        String noun = "attempts";
        if (used == 1) noun = "attempt";
        System.out.println("Well done " + who + "! Found after " + used + " " + noun + ".");
    }
}
