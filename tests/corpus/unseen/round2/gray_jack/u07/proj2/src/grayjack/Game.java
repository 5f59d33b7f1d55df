package grayjack;

import java.util.Scanner;

public class Game {
    static Scanner in = new Scanner(System.in);

    /** Shows the instructions. */
    static void instructions() {
        System.out.println("Welcome! Build a hand as near 21 as you dare.");
        System.out.println("Pass 21 and you bust. Beat the dealer's total and you win.");
    }

    /** @param text question @return true if yes, asks until it is valid */
    static boolean ask(String text) {
        while (true) {
            System.out.print(text + " (yes/no): ");
            String s = in.nextLine().trim();
            if (s.equalsIgnoreCase("yes")) return true;
            if (s.equalsIgnoreCase("no")) return false;
            System.out.println("Please spell out the whole word.");
        }
    }

    /** @param deck the cards @return the player's total after their turn */
    static int playerTurn(Deck deck) {
        int a = deck.next(), b = deck.next();
        int total = a + b;
        System.out.printf("Your hand: %d + %d = %d%n", a, b, total);
        while (total < 21 && ask("Would you like to hit?")) {
            int c = deck.next();
            System.out.printf("Your hand: %d + %d = %d%n", total, c, total + c);
            total += c;
        }
        return total;
    }

    /** @param p player total @param d dealer total @return the message */
    static String judge(int p, int d) {
        if (p > 21 && d > 21) return "You both busted, call it a tie.";
        if (p > 21) return "You busted. The dealer wins.";
        if (d > 21) return "The dealer busted. You win!";
        if (p == d) return "It's a tie.";
        return p > d ? "You win!" : "The dealer wins.";
    }

    public static void main(String[] args) {
        Deck deck = new Deck();
        instructions();
        while (ask("Shall I deal a game?")) {
            int d = 15 + deck.next();
            int p = playerTurn(deck);
            System.out.println("Dealer's hand: " + d);
            System.out.println(judge(p, d));
        }
    }
}
