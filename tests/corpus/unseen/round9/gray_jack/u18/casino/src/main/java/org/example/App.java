package org.example;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class App {
    static final Scanner IN = new Scanner(System.in);

    /** Entry point. */
    public static void main(String[] args) {
        greet();
        do {
            List<Integer> hand = new ArrayList<>(List.of(flip(), flip()));
            int score = play(hand);
            System.out.println(showdown(score, score > 21 ? 0 : dealer()));
            System.out.print("Run it back? (y/n) ");
        } while (IN.nextLine().trim().equalsIgnoreCase("y"));
        System.out.println("gg");
    }

    /** Prints the rules. */
    static void greet() {
        System.out.println("Yo! Rules are easy: stack cards, get closer to 21 than the dealer, don't go over.");
    }

    /** @return a card, 1 to 10 */
    static int flip() {
        return ThreadLocalRandom.current().nextInt(1, 11);
    }

    /**
     * Draws the cards as boxes.
     * @return their sum
     */
    static int paint(List<Integer> hand) {
        int sum = 0;
        System.out.println("+----+ ".repeat(hand.size()));
        for (int c : hand) {
            System.out.printf("| %2d | ", c);
            sum += c;
        }
        System.out.println("\n" + "+----+ ".repeat(hand.size()));
        System.out.println("You're sitting on " + sum);
        return sum;
    }

    /**
     * @param hand the first two cards
     * @return score after hitting
     */
    static int play(List<Integer> hand) {
        int sum;
        while ((sum = paint(hand)) < 21) {
            System.out.print("hit or stay? ");
            if (!IN.nextLine().trim().equalsIgnoreCase("hit")) break;
            hand.add(flip());
        }
        return sum;
    }

    /** @return the dealer's score, with suspense */
    static int dealer() {
        System.out.print("Dealer starts at 15. Press Enter to flip his card...");
        IN.nextLine();
        int c = flip();
        System.out.println("He flips a " + c + ", that makes " + (15 + c));
        return 15 + c;
    }

    /** @return n, or 0 if n is busted */
    static int worth(int n) {
        return n > 21 ? 0 : n;
    }

    /** @return the message for these two scores */
    static String showdown(int me, int him) {
        if (worth(me) == 0) return "Oof, busted. Take the L.";
        if (worth(me) > worth(him)) return "Winner winner chicken dinner!";
        if (me == him) return "Dead even, it's a push.";
        return "Dealer takes this one. RIP.";
    }
}
