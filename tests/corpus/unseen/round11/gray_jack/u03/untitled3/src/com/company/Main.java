package com.company;

import java.util.Random;
import java.util.Scanner;

public class Main {

    public static void main(String[] args) {
	// write your code here
        showInstructions();
        do {
            int playerScore = playerTurn(openingHand());
            int houseScore = houseTurn();
            announce(playerScore, houseScore);
        } while (keepGoing());
        System.out.println("Cashing out...");
    }

    /**
     * Shows the instructions
     */
    private static void showInstructions() {
        System.out.println("Let's play Gray Jack! It's like blackjack with no aces or faces.");
        System.out.println("- \"hit\" gets you one more card, \"stay\" ends your turn");
        System.out.println("- Over 21 = bust, you lose");
        System.out.println("- Higher than the house = you win");
    }

    /**
     * Makes one card
     * @return 1 thru 10
     */
    private static int newCard() {
        Random random = new Random();
        return random.nextInt(10) + 1;
    }

    /**
     * Deals two cards
     * @return their value
     */
    private static int openingHand() {
        int first = newCard();
        int second = newCard();
        System.out.println();
        System.out.println("First card: " + first);
        System.out.println("Second card: " + second);
        return first + second;
    }

    /**
     * Hit or stay loop
     * @param score what the player starts with
     * @return what the player ends with
     */
    private static int playerTurn(int score) {
        while (true) {
            System.out.println("Current score: " + score);
            if (score >= 21) {
                return score;
            }
            System.out.println("Would you like to \"hit\" or \"stay\"?");
            Scanner scanner = new Scanner(System.in);
            String choice = scanner.nextLine();
            if (choice.equals("hit")) {
                int extra = newCard();
                System.out.println("New card: " + extra);
                score += extra;
            } else if (choice.equals("stay")) {
                return score;
            } else {
                System.out.println("That's not an option.");
            }
        }
    }

    /**
     * The house's hand
     * @return 16 thru 25
     */
    private static int houseTurn() {
        return new Random().nextInt(10) + 16;
    }

    /**
     * Prints the winner
     * @param playerScore
     * @param houseScore
     */
    private static void announce(int playerScore, int houseScore) {
        System.out.println("House score: " + houseScore);
        if (playerScore > 21 && houseScore > 21) {
            System.out.println("Everybody busts. Push.");
        } else if (playerScore > 21) {
            System.out.println("Player busts. House wins.");
        } else if (houseScore > 21) {
            System.out.println("House busts. Player wins.");
        } else if (playerScore == houseScore) {
            System.out.println("Push.");
        } else {
            System.out.println((playerScore > houseScore ? "Player" : "House") + " wins.");
        }
    }

    /**
     * Asks about another hand
     * @return true for yes
     */
    private static boolean keepGoing() {
        Scanner scanner2 = new Scanner(System.in);
        System.out.println("Deal another hand? (Yes/No)");
        return scanner2.nextLine().toLowerCase().startsWith("y");
    }
}
