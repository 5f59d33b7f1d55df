// Gray Jack
// Name:

import java.util.Scanner;

public class GrayJack {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);

        // Keep main short: give each job below to a method of its own.
        //
        // Explain the game once. Then, for each game that the user wants:
        //   - give the user two cards, each from 1 to 10
        //   - offer more cards until they stop, reach 21 or go over
        //   - give the computer 15 plus one card
        //   - work out who won, and say so
        //   - find out whether they want another game
    }

    // Write your methods here. Pass them what they need as parameters, and return what they
    // work out. Put a comment by each: what goes in, what comes out, and what it is for.
}
