package org.example;

import java.util.Random;
import java.util.Scanner;

public class App {
    enum Outcome { WIN, LOSS, PUSH }

    private static final int LIMIT = 21;
    private static final int DEALER_BASE = 15;

    /** Entry point. */
    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        Random rng = new Random();
        printInstructions();
        int round = 0;
        do {
            System.out.printf("%n--- Round %d ---%n", ++round);
            int player = playHand(stdin, rng);
            int dealer = DEALER_BASE + draw(rng);
            report(player, dealer, score(player, dealer));
        } while (choose(stdin, "What next?", "continue", "quit"));
    }

    /** Writes the instructions to the screen. */
    static void printInstructions() {
        System.out.printf("Instructions%n  1) Cards count 1-10.%n  2) Draw as often as you like, but a hand above %d loses.%n  3) Otherwise the higher hand wins.%n", LIMIT);
    }

    /**
     * @param rng the generator
     * @return one card
     */
    static int draw(Random rng) {
        return rng.nextInt(10) + 1;
    }

    /** Repeats a question until one of two words is given; true for the first word. */
    static boolean choose(Scanner stdin, String text, String a, String b) {
        String word;
        do {
            System.out.printf("%s <%s|%s>: ", text, a, b);
            word = stdin.next();
        } while (!word.equals(a) && !word.equals(b));
        return word.equals(a);
    }

    /** Deals and handles hits; returns the final hand value. */
    static int playHand(Scanner stdin, Random rng) {
        int[] start = {draw(rng), draw(rng)};
        int value = start[0] + start[1];
        System.out.printf("Dealt %d, %d. Hand value %d (%d short of 21).%n", start[0], start[1], value, LIMIT - value);
        while (value < LIMIT && choose(stdin, "Your move", "hit", "stand")) {
            int c = draw(rng);
            value += c;
            System.out.printf("Drew %d. Hand value %d.%n", c, value);
        }
        return value;
    }

    /** Works out the outcome for the player from both values. */
    static Outcome score(int player, int dealer) {
        if (player > LIMIT) return Outcome.LOSS;
        if (dealer > LIMIT || player > dealer) return Outcome.WIN;
        return player == dealer ? Outcome.PUSH : Outcome.LOSS;
    }

    /** Prints the values and outcome as a little table. */
    static void report(int player, int dealer, Outcome o) {
        System.out.printf("%-8s| %-8s| %s%n", "Player", "Dealer", "Result");
        System.out.printf("%-8d| %-8d| %s%n", player, dealer, o);
    }
}
