// Assignment 4b - number guessing with a text ruler.
// Main runs the loop, Window remembers what is left, Keyboard reads.
package org.example;

import java.util.Random;

public class Main {
    public static void main(String[] args) {
        int hidden = new Random().nextInt(100) + 1;
        Window window = new Window();
        int used = 0;
        System.out.println("*** Find the hidden number (1..100) ***");
        while (true) {
            System.out.println(window);
            int pick = Keyboard.number();
            if (pick < 1 || pick > 100) {
                System.err.println("Invalid input: " + pick + " is not between 1 and 100.");
                continue;
            }
            used++;
            if (pick == hidden) {
                break;
            }
            if (!window.has(pick)) {
                System.out.println("Your earlier clues make that impossible.");
            }
            if (pick < hidden) {
                System.out.println("Your guess is lower than the hidden number.");
                window.from = Math.max(window.from, pick + 1);
            } else {
                System.out.println("Your guess is higher than the hidden number.");
                window.to = Math.min(window.to, pick - 1);
            }
        }
        System.out.printf("Excellent work! Solved with %d %s.%n", used, used == 1 ? "guess" : "guesses");
    }
}
